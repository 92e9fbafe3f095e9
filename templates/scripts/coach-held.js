// @ts-check
// The Auzzle as its owner holds it, from the front and from behind, beside the magnets to tap.
/// <reference path="widget-base.js" />

/**
 * Returns what shows a view.
 * @param {Widget} widget
 * @param {number} bits
 * @param {(pair: number) => void} tap
 */
function auzzleHeld({ root, part, say }, bits, tap) {
  const { element } = puzzlepress;
  /** @type {HTMLElement[]} for each pair of magnets */
  const buttons = [];
  /** @type {HTMLElement[]} its layer of the barrel's picture */
  const layers = [];

  /** @param {number} column from 1 */
  function newColumn(column) {
    const name = say("auzzle.coach.column", { column });
    const [box, label, pieces] = [element("div", ""), element("span", "name", name), element("div", "pieces")];
    for (let magnet = 1; magnet <= bits; magnet++) {
      const button = pieces.appendChild(element("button", ""));
      const pair = buttons.push(button) - 1;
      button.ariaLabel = say("auzzle.coach.magnets", { column: name, magnet });
      button.innerHTML = "<span><i></i></span><span><i></i></span>";
      button.addEventListener("click", () => tap(pair));
    }
    label.ariaHidden = "true";
    box.append(label, pieces);
    return box;
  }

  const sides = [1, 3].flatMap((left) => {
    const [side, barrel] = [element("div", "side"), element("div", "barrel")];
    for (let pair = 0; pair < 2 * bits; pair++) {
      layers.push(barrel.appendChild(element("span", "")));
    }
    side.ariaHidden = "true";
    side.append(element("span", "name", say("auzzle.coach.side", { front: left === 1 })), barrel);
    return [side, newColumn(left), newColumn(left + 1)];
  });
  root.dataset.bits = String(bits);
  part(".columns").replaceChildren(...sides);

  /** @param {string} magnets */
  return (magnets) => [...magnets].forEach((magnet, pair) => {
    buttons[pair].ariaPressed = String(magnet === "1");
    layers[pair].style.setProperty("--cell", String(1 + 2 * (pair % (2 * bits)) + Number(magnet)));
  });
}
