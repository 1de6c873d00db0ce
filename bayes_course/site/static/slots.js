/** A sentence with its {slots} filled, as Python's format fills them. */
export const fill = (template, slots) => template.replace(/\{(\w+)\}/g, (_, name) => slots[name]);
