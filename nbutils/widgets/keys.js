// JupyterLab takes the arrow keys for moving between cells. Inside a view, they are the controls'.
function keepArrows(event) {
  if (event.key?.startsWith("Arrow") && event.target.closest(".bayes-live")) event.stopPropagation();
}

export default {
  initialize() {
    document.body.addEventListener("keydown", keepArrows);
    return () => document.body.removeEventListener("keydown", keepArrows);
  },
};
