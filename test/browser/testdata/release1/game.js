// @ts-check
// The playable Flip board. The solver supplies each level whole, so this knows
// nothing of shapes, and searches for nothing.
(() => {
  /**
   * Lights are numbered from 0, row by row.
   * @typedef {object} Level
   * @property {number} columns
   * @property {"lit" | "unlit" | "any"} press which buttons may be pressed
   * @property {"off" | "on"} goal
   * @property {number[]} lit at the start
   * @property {number[][]} toggles the lights of each button
   * @property {number[]} solution
   * @property {boolean} optimal whether the solution is proved to be a shortest one
   */

  /** @param {number} count */
  const pressCount = (count) => `${count} ${count === 1 ? "press" : "presses"}`;

  /**
   * Returns the board at the start and after each press.
   * @param {Level} level
   * @param {number[]} presses
   */
  function replay(level, presses) {
    const boards = [level.toggles.map((_, light) => level.lit.includes(light))];
    presses.forEach((button, i) => boards.push(boards[i].map((lit, light) => lit !== level.toggles[button].includes(light))));
    return boards;
  }

  /**
   * Finds the latest of the player's boards that the solution passes through.
   * @param {Level} level
   * @param {number[]} presses
   * @returns {{undo: number, next: number}} how many presses ago that was, and the solution's next button
   */
  function rejoin(level, presses) {
    const route = replay(level, level.solution).map(String);
    const places = replay(level, presses).map((board) => route.indexOf(String(board))).reverse();
    const undo = places.findIndex((place) => place >= 0);
    return { undo, next: level.solution[places[undo]] };
  }

  /**
   * @param {Level} level
   * @param {number} presses
   */
  function verdict(level, presses) {
    const extra = presses - level.solution.length;
    if (extra > 0) {
      return `Solved, with ${extra} more than ${level.optimal ? "the shortest" : "the best known"}.`;
    }
    return level.optimal ? "Solved, and it cannot be done in fewer." : `Solved, ${extra < 0 ? "beating" : "matching"} the best known.`;
  }

  /** @param {HTMLElement} game */
  function start(game) {
    /** @param {string} selector */
    const part = (selector) => /** @type {HTMLElement} */ (game.querySelector(selector));
    /** @type {Level[]} */
    const levels = JSON.parse(game.dataset.levels ?? "");
    const choices = [...game.querySelectorAll(".choices button")];
    let level = levels[0];
    /** @type {number[]} */
    let presses = [];
    /** @type {HTMLButtonElement[]} */
    let buttons = [];

    const board = () => replay(level, presses)[presses.length];
    const solved = () => board().every((lit) => lit === (level.goal === "on"));
    /** @param {boolean} lit */
    const allowed = (lit) => level.press === "any" || lit === (level.press === "lit");
    /** @param {number} light */
    const place = (light) => `row ${Math.floor(light / level.columns) + 1}, column ${(light % level.columns) + 1}`;
    const rule = () => `Turn every light ${level.goal}${level.press === "any" ? "" : `, pressing only ${level.press} buttons`}.`;

    /**
     * @param {string} message
     * @param {boolean} [refused]
     */
    function say(message, refused = false) {
      part(".message").textContent = message;
      part(".message").classList.toggle("refused", refused);
    }

    function show() {
      const lights = board();
      const done = solved();
      buttons.forEach((button, light) => {
        button.className = lights[light] ? "lit" : "";
        button.ariaLabel = `${lights[light] ? "Lit" : "Unlit"}, ${place(light)}`;
        button.ariaDisabled = String(done || !allowed(lights[light]));
      });
      game.classList.toggle("solved", done);
      part(".score").textContent = `${pressCount(presses.length)} · ${level.optimal ? "shortest" : "best known"} ${level.solution.length}`;
      part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(presses.length === 0);
      part(".hint").ariaDisabled = String(done);
      const left = lights.filter((lit) => lit !== (level.goal === "on")).length;
      if (done) {
        say(verdict(level, presses.length));
      } else {
        say(presses.length === 0 ? rule() : `${left} ${left === 1 ? "light is" : "lights are"} still ${level.goal === "on" ? "off" : "on"}.`);
      }
    }

    /** @param {number} light */
    function press(light) {
      if (solved()) {
        return;
      }
      if (allowed(board()[light])) {
        presses.push(light);
        show();
      } else {
        say(`Only ${level.press} buttons can be pressed.`, true);
      }
    }

    function hint() {
      if (solved()) {
        return;
      }
      const { undo, next } = rejoin(level, presses);
      if (undo > 0) {
        say(`Undo ${pressCount(undo)} to rejoin the route that the hints follow.`);
      } else {
        buttons[next].classList.add("hinted");
        say(`Press ${place(next)}.`);
      }
    }

    /**
     * The board is one stop for the Tab key, and the arrow keys move inside it.
     * @param {number} light
     */
    function newButton(light) {
      const button = document.createElement("button");
      button.type = "button";
      button.tabIndex = light === 0 ? 0 : -1;
      button.addEventListener("click", () => press(light));
      button.addEventListener("focus", () => buttons.forEach((other) => (other.tabIndex = other === button ? 0 : -1)));
      button.addEventListener("keydown", (event) => {
        const column = light % level.columns;
        const by = {
          ArrowLeft: column > 0 ? -1 : 0,
          ArrowRight: column < level.columns - 1 ? 1 : 0,
          ArrowUp: -level.columns,
          ArrowDown: level.columns,
        }[event.key];
        if (by !== undefined && !event.altKey && !event.metaKey) {
          event.preventDefault();
          buttons[light + by]?.focus();
        }
      });
      return button;
    }

    /** @param {number} index */
    function open(index) {
      level = levels[index];
      presses = [];
      choices.forEach((choice, i) => (choice.ariaPressed = String(i === index)));
      buttons = level.toggles.map((_, light) => newButton(light));
      part(".lights").style.setProperty("--columns", String(level.columns));
      part(".lights").replaceChildren(...buttons);
      show();
    }

    /** @param {number} kept */
    function rewind(kept) {
      presses = presses.slice(0, kept);
      show();
    }

    choices.forEach((choice, i) => choice.addEventListener("click", () => open(i)));
    part(".undo").addEventListener("click", () => rewind(-1));
    part(".restart").addEventListener("click", () => rewind(0));
    part(".hint").addEventListener("click", hint);
    open(0);
    game.classList.add("replaces-picture");
    game.hidden = false;
  }

  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".game.live")).forEach(start);
})();
