// Builds elements, and brings the page into line with them. Strings only ever become text nodes.
// SPDX-License-Identifier: GPL-3.0-or-later

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. "key" tells an element from its siblings, "on…" is a handler, and "--…" a CSS variable.
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

const SVG_TAGS = ['svg', 'path', 'image', 'circle', 'rect', 'line'];
const HANDLERS = /** @type {const} */ ([
  'onclick', 'onfocus', 'oninput', 'onkeydown', 'onsubmit', 'onwheel',
  'onpointerdown', 'onpointermove', 'onpointerup', 'onpointercancel',
]);

/**
 * @param {string} selector a tag and its classes, as in "button.pill.suggested"
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const element = SVG_TAGS.includes(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);

  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined || (value === false && !name.startsWith('aria-')))
      continue;
    if (name === 'class')
      classes.push(String(value));
    else if (typeof value === 'function')
      Object.assign(element, {[name]: value});
    else if (name.startsWith('--'))
      element.style.setProperty(name, String(value));
    else
      element.setAttribute(name === 'key' ? 'data-key' : name, String(value));
  }
  element.classList.add(...classes.filter(Boolean));
  element.append(...nodesOf(children));
  return element;
}

/** @param {Child[]} children */
function nodesOf(children) {
  return children.flat(2).flatMap(child => {
    if (child instanceof Node)
      return [child];
    return child || child === 0 ? [new Text(String(child))] : [];
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? `${node.nodeName} ${node.getAttribute('data-key') ?? node.classList[0]}` : '';
}

/**
 * Makes the children of `parent` like `children`. Elements that are already there stay, and so keep the focus,
 * their scrolling and a finger that is on them.
 * @param {Element} parent
 * @param {...Child} children
 */
export function update(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(identity(node)) ?? [];
    alike.push(node);
    spare.set(identity(node), alike);
  }

  const nodes = nodesOf(children).map(wanted => {
    const node = spare.get(identity(wanted))?.shift();
    if (node)
      copy(wanted, node);
    return node ?? wanted;
  });
  for (const node of [...spare.values()].flat())
    node.remove();

  /** @type {Node | null} */
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next)
      next = node.nextSibling;
    else
      parent.insertBefore(node, next);
  }
}

/**
 * @param {Node} from
 * @param {Node} to
 */
function copy(from, to) {
  if (!isElement(from) || !isElement(to)) {
    if (to.nodeValue !== from.nodeValue)
      to.nodeValue = from.nodeValue;
    return;
  }

  copyAttributes(from, to);
  for (const name of HANDLERS)
    Object.assign(to, {[name]: from[name]});
  if (to.style.cssText !== from.style.cssText)
    to.style.cssText = from.style.cssText;
  if (isTypedIn(from) && isTypedIn(to) && to.value !== from.value)
    to.value = from.value;
  update(to, [...from.childNodes]);
}

/**
 * Whether a disclosure is open is the reader's choice, and the content security policy forbids setting "style".
 * @param {Element} from
 * @param {Element} to
 */
function copyAttributes(from, to) {
  for (const name of new Set([...from.getAttributeNames(), ...to.getAttributeNames()])) {
    const value = from.getAttribute(name);
    if (name === 'open' || name === 'style' || value === to.getAttribute(name))
      continue;
    if (value === null)
      to.removeAttribute(name);
    else
      to.setAttribute(name, value);
  }
}

/**
 * @param {Node} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
function isTypedIn(node) {
  return node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement;
}

/**
 * @param {Node} node
 * @returns {node is HTMLElement | SVGElement}
 */
function isElement(node) {
  return node instanceof Element;
}
