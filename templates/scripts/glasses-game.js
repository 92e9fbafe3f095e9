// @ts-check
// A row of glasses to play, with their number and the number that a move turns to choose.
/// <reference path="widget-base.js" />
/// <reference path="glasses-solver.js" />
puzzlepress.startEach(".glasses.live", ({ root, part, parts, on, say, list, tell }) => {
  /**
   * @typedef {object} Round
   * @property {boolean[][]} rows the start, and one after each move
   * @property {number} flip
   * @property {boolean} adjacent
   * @property {number | "all but one"} [asked] the K to go back to when N changes, if the reader has changed either
   */

  /** @type {Memory<{rounds: Round[], chosen: number, round: Round}>} */
  const memory = puzzlepress.memory(root, root.dataset.rounds ?? "");
  const kept = memory.read();
  /** @type {Round[]} */
  const rounds = kept?.rounds ?? JSON.parse(root.dataset.rounds ?? "");
  const choices = parts(".choices button");
  const [count, flip] = /** @type {HTMLSelectElement[]} */ (parts("select"));
  let round = kept ? (rounds[kept.chosen] ?? kept.round) : rounds[0];
  /** @type { {glasses: number[], message: string} | undefined } it stays until the move is made */
  let hinted;
  /** @type {Set<number>} the glasses of the move under way */
  const picked = new Set();
  /** @type {HTMLButtonElement[]} */
  let glasses = [];

  const row = () => round.rows[round.rows.length - 1];
  const solved = () => !row().includes(false);
  const skipped = () => row().length - round.flip;
  /** Where a move turns most of the glasses, it is quicker to pick the others. */
  const bySkipping = () => !round.adjacent && skipped() < round.flip;
  /** @param {ReturnType<typeof glassesSolve>} why */
  const whyNot = ({ obstacle = "", number = 0 }) => say("glasses.obstacle", { obstacle, number, flip: round.flip });

  function show() {
    const made = round.rows.length - 1;
    const best = glassesSolve(round.rows[0], round);
    const fewest = best.moves?.length ?? 0;
    glasses.forEach((button, glass) => {
      button.classList.toggle("down", row()[glass]);
      button.classList.toggle("hinted", hinted?.glasses.includes(glass) ?? false);
      button.ariaPressed = String(picked.has(glass));
      button.ariaLabel = say("glasses.play.glass", { number: glass + 1, down: row()[glass] });
      button.ariaDisabled = String(solved());
    });
    root.classList.toggle("solved", solved());
    part(".score").textContent = say("glasses.play.score", { moves: made, solvable: best.moves !== undefined, fewest });
    part(".rest").hidden = !bySkipping();
    part(".rest").ariaDisabled = String(solved() || picked.size !== skipped());
    part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(made === 0 && picked.size === 0);
    part(".hint").ariaDisabled = String(solved());
    memory.write({ rounds, chosen: rounds.indexOf(round), round });
    if (hinted) {
      tell(hinted.message);
    } else if (!solved()) {
      const way = round.adjacent ? "adjacent" : bySkipping() && skipped() > 0 ? "skip" : "turn";
      tell(say("glasses.play.pick", { way, flip: round.flip, skipped: skipped(), picked: picked.size }));
    } else if (made === 0) {
      tell(say("glasses.needs", { moves: 0 }));
    } else {
      tell(say("glasses.verdict", { verdict: made === fewest ? "shortest" : "wasteful", made, fewest }));
    }
  }

  /** Shows the row with no glass picked, and no hint. */
  function showAfresh() {
    picked.clear();
    hinted = undefined;
    show();
  }

  /** @param {(glass: number) => boolean} turns */
  function move(turns) {
    round.rows.push(row().map((down, glass) => down !== turns(glass)));
    showAfresh();
  }

  /** @param {number} glass */
  function pick(glass) {
    if (solved()) {
      return;
    }
    if (round.adjacent && Math.max(glass, ...picked) - Math.min(glass, ...picked) >= round.flip) {
      tell(say("glasses.play.apart"), true);
    } else if (picked.delete(glass) || picked.add(glass).size < round.flip) {
      show();
    } else {
      move((turned) => picked.has(turned));
    }
  }

  function hint() {
    const best = glassesSolve(row(), round);
    showAfresh();
    if (!best.moves) {
      tell(whyNot(best));
      return;
    }
    const [turned] = best.moves;
    const skip = bySkipping() && skipped() > 0;
    const named = [...glasses.keys()].filter((glass) => turned.includes(glass) !== skip);
    const message = say("glasses.play.hint", { skip, count: named.length, list: list(named.map((glass) => glass + 1)), moves: best.moves.length });
    hinted = { glasses: named, message };
    show();
  }

  /** @param {Round} chosen */
  function open(chosen) {
    round = chosen;
    choices.forEach((choice, i) => (choice.ariaPressed = String(rounds[i] === round)));
    count.value = String(row().length);
    flip.replaceChildren(...row().map((_, i) => new Option(String(i + 1), String(i + 1), false, i + 1 === round.flip)));
    glasses = row().map((_, glass) => {
      const button = puzzlepress.element("button", "");
      button.append(/** @type {HTMLTemplateElement} */ (part("template")).content.cloneNode(true), puzzlepress.element("span", "number", String(glass + 1)));
      button.addEventListener("click", () => pick(glass));
      return button;
    });
    const shelves = Math.ceil(glasses.length / Number(root.dataset.shelf));
    part(".shelf").style.setProperty("--across", String(Math.ceil(glasses.length / shelves)));
    part(".shelf").replaceChildren(...glasses);
    puzzlepress.steerByArrows(glasses);
    showAfresh();
  }

  /** @param {number} end */
  function rewind(end) {
    round.rows = round.rows.slice(0, end);
    showAfresh();
  }

  choices.forEach((choice, i) => choice.addEventListener("click", () => rounds[i] === round || open(rounds[i])));
  count.addEventListener("change", () => {
    // The author's classic puzzle stays classic, until the reader chooses K.
    const n = Number(count.value);
    const asked = round.asked ?? (skipped() === 1 && !round.adjacent ? "all but one" : round.flip);
    open({ ...round, rows: [Array(n).fill(false)], asked, flip: asked === "all but one" ? Math.max(n - 1, 1) : Math.min(asked, n) });
  });
  flip.addEventListener("change", () => open({ ...round, rows: [round.rows[0]], asked: Number(flip.value), flip: Number(flip.value) }));
  on(".rest", () => move((glass) => !picked.has(glass)));
  on(".undo", () => rewind(picked.size > 0 ? round.rows.length : -1));
  on(".restart", () => rewind(1));
  on(".hint", hint);
  open(round);
  root.classList.add("replaces-picture");
  root.hidden = false;
});
