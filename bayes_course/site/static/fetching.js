// Fetch a file of the site, and say so when that fails.

export const words = JSON.parse(document.getElementById("bayes-words").textContent);
export const fromDisk = location.protocol === "file:";

export async function fetchOk(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) {
    throw Object.assign(new Error(`${response.status} for ${address}`), { status: response.status });
  }
  return response;
}

// Fill an element with the bad news. Its button empties the element again, and calls retry.
export function showFailure(element, retry, error) {
  const notice = Object.assign(document.createElement("p"), { className: "bayes-failure" });
  notice.setAttribute("role", "alert");
  // Files are named by their content, so an old page finds none after an update.
  const isGone = error?.status === 404;
  notice.append(
    isGone ? words.gone : words.failed,
    button(words.retry, () => {
      notice.remove();
      retry();
    }),
  );
  if (isGone) notice.append(button(words.reload, () => location.reload()));
  element.replaceChildren(notice);
}

export function button(label, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent: label, onclick });
}
