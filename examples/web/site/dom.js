/**
 * The element of this id, which the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * A new element. Strings among its children stay text, whatever they hold.
 * @param {string} tag
 * @param {...(string | Node)} children
 */
export function make(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Makes the children of `shown` match those of `wanted`, keeping every node that it can, so that
 * their changes can be animated.
 * @param {Element} shown
 * @param {Element} wanted
 */
export function morph(shown, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) {
      shown.append(child);
    } else if (old instanceof Element && child instanceof Element && old.tagName === child.tagName) {
      for (const { name } of [...old.attributes]) {
        if (!child.hasAttribute(name)) old.removeAttribute(name);
      }
      for (const { name, value } of child.attributes) {
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      }
      morph(old, child);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
  while (shown.childNodes.length > children.length) shown.lastChild?.remove();
}

/** @param {unknown} error */
export function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Some browsers read a download only once the player has agreed to it. */
const DOWNLOAD_MILLISECONDS = 600_000;

/**
 * Hands the player a file.
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  setTimeout(URL.revokeObjectURL, DOWNLOAD_MILLISECONDS, anchor.href);
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
