// Bringing a part of the page up to date in place, so that the focus and a held click survive.

/** @type {WeakMap<Element, string>} */
const written = new WeakMap();

/**
 * @param {Element} element
 * @param {string} html
 */
export function patch(element, html) {
  if (written.get(element) === html) return;
  written.set(element, html);
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patchChildren(element, wanted.content);
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function patchChildren(node, wanted) {
  const [olds, news] = [[...node.childNodes], [...wanted.childNodes]];
  for (const old of olds.slice(news.length)) old.remove();
  news.forEach((child, n) => {
    const old = olds[n];
    if (!old) node.appendChild(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old.isEqualNode(child)) return;
    else if (old instanceof Element && child instanceof Element) patchElement(old, child);
    else old.nodeValue = child.nodeValue;
  });
}

/**
 * @param {Element} element
 * @param {Element} wanted
 */
function patchElement(element, wanted) {
  for (const name of element.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patchChildren(element, wanted);
}
