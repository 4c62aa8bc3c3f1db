// The maze. `data` comes from picture.py, and the helpers from ../player.html.
const {maze, route} = data;
const HUES = {a: "#d1342b", b: "#c56a00", c: "#8a7f00", d: "#0b8a96", e: "#7b4fd0", f: "#c42f92"};
const board = drawFloor(maze.length, maze[0].length), things = [];
maze.forEach((line, row) => [...line].forEach((symbol, column) => {
  if (symbol === "#") square(board, [row, column], 1.02, {fill: colour("solid")});
  else if (symbol !== ".") things.push([[row, column], symbol]);
}));

// A key that is held, and the doors that it opens, are drawn hollow.
function drawThing(layer, cell, symbol, held) {
  const key = symbol.toLowerCase(), hue = HUES[key] ?? colour(symbol === "1" ? "green" : "blue");
  const hollow = held.includes(key), style = {fill: hollow ? colour("paper") : hue, stroke: hue, "stroke-width": 0.05};
  if (symbol !== key) square(layer, cell, 0.94, {...style, class: hollow ? "door open" : "door"});
  else disc(layer, cell, 0.47, style);
  label(layer, cell, {0: "▶", 1: "★"}[symbol] ?? symbol, hollow ? hue : colour("paper"), HUES[key] ? 0.88 : 0.6);
}

// In a large maze the letters are small, so the cells around the walker are also shown enlarged.
const NEAR = 13, lens = Math.max(maze.length, maze[0].length) > 25 && add($("side"), "svg", {id: "lens"});
function aim(cell) {
  const [top, left] = [maze, maze[0]].map(({length}, axis) => Math.max(0, Math.min(cell[axis] - 6, length - NEAR)) - 0.5);
  lens.setAttribute("viewBox", `${left} ${top} ${NEAR} ${NEAR}`);
}
if (lens) add(lens, "use", {href: "#cells"});

play(Math.max(0, route.length - 1), (layer, step) => {
  const held = route[step]?.[2] ?? "";
  add(layer, "polyline", {points: points(route), stroke: colour("blue"), "stroke-width": 0.08, opacity: 0.35});
  add(layer, "polyline", {points: points(route.slice(0, step + 1)), stroke: colour("blue"), "stroke-width": 0.2});
  for (const [cell, symbol] of things) drawThing(layer, cell, symbol, held);
  if (lens) aim(route[step] ?? things.find(([, symbol]) => symbol === "0")?.[0] ?? [0, 0]);
  if (!route.length) return {Route: "no exit can be reached"};
  disc(layer, route[step], 0.56, {fill: "none", stroke: colour("ink"), "stroke-width": 0.11, id: "walker"});
  return {Move: `${step} of ${route.length - 1}`, Keys: [...held].join(" ") || "none"};
});
add($("side"), "p", {class: "faint"}, "▶ start, ★ exit. Discs are keys and squares their doors: hollow once the key is held.");
