// The rink. `data` comes from picture.py, and the helpers from ../player.html.
const {stops, frames} = data, RECENT = 14;
const KINDS = {M: "move", S: "slide", A: "alter"}, WAYS = {U: "up", D: "down", L: "left", R: "right"};
drawFloor(data.size, data.size);

function drawTrail(layer, step) {
  const trail = frames.slice(0, step + 1).map(frame => frame.skater);
  add(layer, "polyline", {points: points(trail), stroke: colour("blue"), "stroke-width": 0.06, opacity: 0.3});
  for (let at = Math.max(1, step - RECENT + 1); at <= step; at++) {
    const stroke = colour(frames[at].action[0] === "S" ? "blue" : "amber"), opacity = 1 - 0.8 * (step - at) / RECENT;
    add(layer, "polyline", {points: points(trail.slice(at - 1, at + 1)), stroke, "stroke-width": 0.18, opacity});
  }
}

function drawStops(layer, visited) {
  stops.forEach((cell, number) => {
    const next = number === visited + 1, ink = colour(next ? "red" : number <= visited ? "green" : "faint");
    const filled = next || number <= visited;
    disc(layer, cell, 0.36, {fill: filled ? ink : colour("paper"), stroke: ink, "stroke-width": 0.05, class: "stop"});
    label(layer, cell, number, filled ? colour("paper") : ink, 0.4);
  });
}

play(frames.length - 1, (layer, step) => {
  const {action, skater, blocks, visited} = frames[step];
  for (const cell of blocks) square(layer, cell, 0.92, {fill: colour("solid"), rx: 0.1, class: "block"});
  drawTrail(layer, step);
  drawStops(layer, visited);
  disc(layer, skater, 0.47, {fill: "none", stroke: colour("ink"), "stroke-width": 0.13, id: "skater"});
  return {
    Action: `${step} of ${frames.length - 1}` + (action && `: ${KINDS[action[0]]} ${WAYS[action[2]]}`),
    Targets: `${visited} of ${stops.length - 1}`,
    Blocks: blocks.length,
    ...data.fault && {"Then, illegal": data.fault},
  };
});
const legend = add($("side"), "p", {class: "faint"});
const parts = {"○ skater": "ink", "● next": "red", "● visited": "green", "■ block": "solid", "— slide": "blue", "— move": "amber"};
for (const [text, name] of Object.entries(parts)) {
  add(legend, "span", {style: `color: ${colour(name)}; display: inline-block; margin-right: 14px`}, text);
}
