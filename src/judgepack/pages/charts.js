const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const number = (value, digits = 12) => value?.toLocaleString("en", {maximumSignificantDigits: digits}) ?? "";

function add(parent, tag, text = "", attributes = {}) {
  const space = tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI;
  const element = parent.appendChild(document.createElementNS(space, tag));
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

// Draws a grid with round labels for these values, and returns the function that places one.
function scale(svg, values, [left, right, top, bottom], label = number) {
  const known = values.filter(value => value !== null);
  const low = known.reduce((a, b) => Math.min(a, b), known[0] ?? 0), high = known.reduce((a, b) => Math.max(a, b), low);
  const rough = (high - low || Math.abs(high) || 4) / 4, power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough);
  const first = Math.floor(low / step), last = Math.max(Math.ceil(high / step), first + 1);
  const y = value => bottom - (bottom - top) * (value / step - first) / (last - first);
  for (let count = 0; count <= Math.min(last - first, 12); count++) {
    const value = (first + count) * step;
    add(svg, "line", "", {x1: left, x2: right, y1: y(value), y2: y(value), class: "grid"});
    add(svg, "text", label(value), {x: left - 8, y: y(value) + 4, "text-anchor": "end"});
  }
  return y;
}
