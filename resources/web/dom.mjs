// Describes elements, and brings the page in line with the description.
// Elements that stay are never replaced, so nothing that arrives disturbs the focus, a caret or a tap.
// Strings only ever become text nodes.

/**
 * h("button.gold", {onclick}, "Text"). Children may be nested arrays; whatever is falsy is left out.
 * Siblings are told apart by `key`, else by their selector and order. `after(element)` runs after each patch.
 * What is inside a `foreign` element is left alone.
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const all = Object.assign({}, props);
  const marks = Object.keys(all.marks ?? {}).filter((name) => all.marks[name]);
  all.class = [...classes, ...marks].join(" ") || null;
  return { tag: tag || "div", name: `${selector}#${all.key ?? ""}`, props: all, children };
}

const described = new WeakMap();
const NOT_ATTRIBUTES = ["key", "marks", "after", "value", "foreign"];

export function patch(parent, children) {
  const wanted = [children].flat(Infinity).filter(Boolean);
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node.nodeType === Node.TEXT_NODE ? "text" : described.get(node)?.name;
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = wanted.map((child) => spare.get(child.name ?? "text")?.shift() ?? create(child));
  [...spare.values()].flat().forEach((node) => node.remove());
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    update(node, wanted[index]);
  });
}

function create(child) {
  return child.tag ? document.createElement(child.tag) : document.createTextNode("");
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return;
  }
  const old = described.get(node)?.props ?? {};
  described.set(node, child);
  for (const name of Object.keys(Object.assign({}, old, child.props))) {
    if (old[name] !== child.props[name] && !NOT_ATTRIBUTES.includes(name)) set(node, name, child.props[name]);
  }
  if ("value" in child.props && node.value !== child.props.value) node.value = child.props.value;
  if (!child.props.foreign) patch(node, child.children);
  child.props.after?.(node);
}

function set(node, name, value) {
  // A handler's result is dropped: the browser would take `false` for `preventDefault()`.
  if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
  else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
  else if (value === false || value === null || value === undefined) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

let draw = () => {};
let due = false;

export function drawWith(painter) {
  draw = painter;
  draw();
}

/** Any number of changes made together are drawn once. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
