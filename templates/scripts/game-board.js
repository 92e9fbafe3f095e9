// @ts-check
// Draws the board of a toggle game, from a plan that says where everything lies.
/// <reference path="widget-base.js" />
/// <reference path="game-rules.js" />

/**
 * Lengths are in cells.
 * @typedef {object} Plan
 * @property {number} width
 * @property {number} height
 * @property {number} pixels its width where there is room
 * @property {number} rows
 * @property {Spot[]} lights
 * @property {Spot[]} [buttons] if they stand apart from the lights
 * @property {boolean} [free] lights go by number, and not by row and column
 * @property { {name: string, path: string, stroke: number}[] } shapes the plate and its lines
 * @property { {x: number, y: number, light: number}[] } [echoes] lights shown again beyond the opposite edge
 * @property { {x: number, y: number, side: string, number: number}[] } [numbers] of rows and columns
 */

/** @typedef { {x: number, y: number, row: number, column: number} } Spot */

class FlipBoard {
  /**
   * @param {Widget} widget
   * @param {Level} level
   * @param {Plan} plan
   * @param {FlipRules} rules
   * @param {(index: number, isLight: boolean, isButton: boolean) => void} tap
   */
  constructor({ part, say }, level, plan, rules, tap) {
    const { element } = puzzlepress;
    this.plan = plan;
    this.say = say;
    this.rules = rules;
    /**
     * @template {HTMLElement} E
     * @param {E} placed
     * @param { {x: number, y: number} } at
     */
    const place = (placed, { x, y }) => {
      placed.style.left = `${(100 * x) / plan.width}%`;
      placed.style.top = `${(100 * y) / plan.height}%`;
      return placed;
    };
    this.lights = plan.lights.map((spot, light) => {
      const button = place(element("button", ""), spot);
      button.append(element("span", "state"), element("span", "name", plan.free ? String(spot.column) : ""), element("span", "badge"));
      if (level.goal === "pattern" && rules.goal[light] > 0) {
        button.append(element("span", "target", rules.states > 2 ? String(rules.goal[light]) : ""));
      }
      button.addEventListener("click", () => tap(light, true, !plan.buttons));
      return button;
    });
    this.buttons = plan.buttons?.map((spot, index) => {
      const button = place(element("button", "key"), spot);
      button.append(element("span", "name", String(spot.column)), element("span", "badge"));
      button.addEventListener("click", () => tap(index, false, true));
      return button;
    }) ?? this.lights;
    this.buttons.forEach((button, index) => {
      // A finger cannot point first. On a cube, where a press may reach a face that lies far off, its rings stay.
      button.addEventListener("pointerenter", (event) => this.ring(event.pointerType === "mouse" || level.upright ? rules.toggles[index] : []));
      button.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.ring([]));
    });
    this.echoes = (plan.echoes ?? []).map((echo) => ({ light: echo.light, shown: place(element("span", "echo"), echo) }));
    const numbers = (plan.numbers ?? []).map((at) => place(element("span", `number ${at.side}`, String(at.number)), at));
    numbers.forEach((number) => (number.ariaHidden = "true"));

    const box = part(".lights");
    box.innerHTML = `<svg viewBox="0 0 ${plan.width} ${plan.height}" aria-hidden="true">${plan.shapes
      .map(({ name, path, stroke }) => `<path class="${name}" d="${path}" stroke-width="${stroke}"/>`).join("")}</svg>`;
    const all = [...new Set([...this.lights, ...this.buttons])];
    box.append(...numbers, ...this.echoes.map((echo) => echo.shown), ...all);
    box.className = `lights${numbers.length > 0 ? " numbered" : ""}${rules.states > 2 ? " counted" : ""}`;
    box.style.cssText = `--cells: ${plan.width}; --pixels: ${plan.pixels}px`;
    puzzlepress.steerByArrows(all);
  }

  /** @param {number[]} reached the lights that a button toggles */
  ring(reached) {
    this.lights.forEach((button, light) => button.toggleAttribute("data-reached", reached.includes(light)));
  }

  /** @param {number} button */
  buttonName(button) {
    const { buttons, lights, free } = this.plan;
    return this.say("flip.game.place", { kind: buttons ? "button" : free ? "light" : "cell", ...(buttons ?? lights)[button] });
  }

  /**
   * Writes a button as the text does.
   * @param {number} button
   */
  buttonNumber(button) {
    const { row, column } = (this.plan.buttons ?? this.plan.lights)[button];
    return this.plan.buttons || this.plan.free ? String(column) : `(${row},${column})`;
  }

  /**
   * Shows a board, with no marks.
   * @param {Board} board
   * @param {(button: number) => boolean} pressable
   * @param {boolean} settable whether a light can be changed by itself
   */
  show(board, pressable, settable) {
    const { plan, rules, say } = this;
    /**
     * @param {HTMLElement} shown
     * @param {number} light
     */
    const paint = (shown, light) => {
      shown.classList.toggle("lit", board[light] > 0);
      shown.style.setProperty("--lit", board[light] > 1 ? `var(--theme-lit${board[light]})` : "");
    };
    this.echoes.forEach(({ shown, light }) => paint(shown, light));
    this.lights.forEach((button, light) => {
      paint(button, light);
      const place = say("flip.game.place", { kind: plan.free ? "light" : "cell", ...plan.lights[light] });
      const goal = button.querySelector(".target") ? rules.goal[light] : 0;
      button.ariaLabel = say("flip.game.light", { place, state: board[light], counted: rules.states > 2, goal });
      button.ariaDisabled = String(!settable);
      button.children[0].textContent = rules.states > 2 && board[light] > 0 ? String(board[light]) : "";
    });
    this.buttons.forEach((button, index) => {
      if (plan.buttons) {
        const lights = rules.toggles[index].map((light) => (plan.free ? light + 1 : `(${plan.lights[light].row},${plan.lights[light].column})`));
        button.ariaLabel = say("flip.game.button", { number: index + 1, lights: lights.join(", ") });
      }
      button.ariaDisabled = String(!pressable(index) && !(settable && !plan.buttons));
    });
    [...this.lights, ...this.buttons].forEach((button) => this.mark(button, "", ""));
  }

  /**
   * @param {HTMLElement} button
   * @param {"" | "hinted" | "ringed"} ring
   * @param {string} badge
   */
  mark(button, ring, badge) {
    button.classList.toggle("hinted", ring === "hinted");
    button.classList.toggle("ringed", ring === "ringed");
    button.querySelector(".badge")?.setAttribute("data-text", badge);
  }
}
