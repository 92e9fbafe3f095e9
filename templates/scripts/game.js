// @ts-check
// A toggle game to play: its levels, hints, and a board of the reader's own.
/// <reference path="game-board.js" />
/// <reference path="game-solver.js" />
/// <reference path="game-address.js" />
puzzlepress.startEach(".game.live", (widget) => {
  /**
   * @typedef {object} Round
   * @property {number} level whose rules it is played by
   * @property {string} own the start as the address writes it, if a reader set it up
   * @property {Board[]} boards the start, and the board after each press
   */

  const { root, part, parts, on, say, tell } = widget;
  /** @type {Level[]} */
  const levels = JSON.parse(root.dataset.levels ?? "");
  const choices = parts(".choices button");
  /** @type {Map<string, FlipSolver>} levels with the same rules share one, and so its table */
  const solvers = new Map();
  /** @type {Memory<{rounds: {level: number, own: string, boards: number[][]}[], level: number}>} */
  const memory = puzzlepress.memory(root, root.dataset.levels ?? "");
  const kept = memory.read();
  /** @type {Round[]} each keeps its progress */
  const rounds = kept?.rounds.map(({ level, own, boards }) => ({ level, own, boards: boards.map((states) => Uint8Array.from(states)) })) ?? [];
  const phone = matchMedia("(max-width: 480px)");
  /** @type {FlipSolver} */
  let solver;
  /** @type {FlipBoard} */
  let view;
  /** @type {Round} */
  let round;
  /** @type {Board | undefined} the board that the reader is setting up */
  let draft;
  /** Whether a reader's own board is shown with its solution, or is a challenge. */
  let solutionShown = false;
  /** Counts what has been shown, so that a search can tell when its answer is no longer wanted. */
  let showings = 0;

  const level = () => levels[round.level];
  const board = () => round.boards[round.boards.length - 1];
  const solved = () => solver.rules.wrong(board()) === 0;

  function progress() {
    const { press, goal, plan, upright } = level();
    const made = round.boards.length - 1;
    const best = solver.known(round.boards[0]);
    if (solved()) {
      const extra = made - (best?.presses?.length ?? made);
      return made === 0 ? say("flip.game.already") : say("flip.game.solved", { extra: Math.max(extra, 0), proved: Boolean(best?.proved), beaten: extra < 0 || !best?.presses });
    }
    if (made > 0) {
      return say("flip.game.left", { lights: solver.rules.wrong(board()), goal: solver.rules.states > 2 && goal === "on" ? "pattern" : goal });
    }
    return say("flip.game.rule", { goal, press, states: solver.rules.states, wraps: upright ? "cube" : plan.echoes !== undefined });
  }

  function showScore() {
    const best = solver.known(round.boards[0]);
    const known = !best?.presses ? "none" : best.proved ? "shortest" : "best";
    part(".score").textContent = draft
      ? say("flip.game.own")
      : say("flip.game.score", { presses: round.boards.length - 1, known, fewest: best?.presses?.length ?? 0 });
  }

  function show() {
    const done = solved();
    const own = round.own !== "";
    showings++;
    view.show(draft ?? board(), (button) => !draft && !done && solver.rules.allows(board(), button), draft !== undefined);
    choices.forEach((choice, i) => (choice.ariaPressed = String(i === round.level && !own && !draft)));
    root.classList.toggle("solved", done && !draft);
    root.classList.toggle("setting-up", draft !== undefined);
    [part(".playing").hidden, part(".setting").hidden] = [draft !== undefined, !draft];
    part(".share").hidden = part(".solution").hidden = !own;
    part(".own").textContent = say("flip.game.own-board", { own });
    part(".solution").textContent = say("flip.game.show-solution", { shown: solutionShown });
    part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(round.boards.length === 1);
    part(".hint").ariaDisabled = String(done);
    showScore();
    tell(draft ? say("flip.game.set-up") : progress());
  }

  function update() {
    show();
    memory.write({ level: round.level, rounds: rounds.map(({ level, own, boards }) => ({ level, own, boards: boards.map((states) => [...states]) })) });
    if (draft || !round.own) {
      return;
    }
    if (solutionShown && !solved()) {
      advise(true);
    } else if (!solver.known(round.boards[0])) {
      findPar();
    }
  }

  function untilNextShowing() {
    const showing = showings;
    return () => showing === showings;
  }

  /** Solves the start of a challenge, only to say how few presses it takes. */
  async function findPar() {
    const wanted = untilNextShowing();
    await solver.solve(round.boards[0], wanted);
    if (wanted()) {
      show();
    }
  }

  /**
   * Shows the next press from the board as it stands, or all of them, or else why there is none.
   * @param {boolean} whole
   */
  async function advise(whole) {
    const boards = [...round.boards];
    const wanted = untilNextShowing();
    const goOn = () => {
      if (wanted()) {
        tell(say("flip.game.thinking"));
      }
      return wanted();
    };
    const answer = await solver.solve(board(), goOn);
    const back = answer.presses || answer.proof || !wanted() ? 0 : await solver.pressesToUndo(boards, goOn);
    if (!wanted()) {
      return;
    }
    showScore();
    if (answer.proof) {
      showProof(answer.proof);
    } else if (!answer.presses) {
      tell(say("flip.game.stuck", { proved: answer.proved, back }));
    } else if (whole) {
      showSolution(answer.presses, answer.proved);
    } else {
      view.mark(view.buttons[answer.presses[0]], "hinted", "");
      tell(say("flip.game.hint", { place: view.buttonName(answer.presses[0]), presses: answer.presses.length, proved: answer.proved }));
    }
  }

  /**
   * @param {number[]} presses
   * @param {boolean} proved
   */
  function showSolution(presses, proved) {
    const mostListed = 24;
    for (const button of new Set(presses)) {
      const turns = presses.flatMap((pressed, i) => (pressed === button ? [i + 1] : []));
      view.mark(view.buttons[button], button === presses[0] ? "hinted" : "", turns.length > 2 ? `${turns[0]}…` : turns.join(","));
    }
    const list = presses.slice(0, mostListed).map((button) => view.buttonNumber(button)).join(" ");
    tell(say("flip.game.solution", { proved, presses: presses.length, list: presses.length > mostListed ? `${list} …` : list }));
  }

  /** @param {NonNullable<Answer["proof"]>} proof */
  function showProof({ pattern, here, goal }) {
    const { states, goal: target } = solver.rules;
    pattern.forEach((factor, light) => {
      if (factor > 0) {
        view.mark(view.lights[light], "ringed", states > 2 ? `×${factor}` : "");
        view.lights[light].ariaLabel = say("flip.game.ringed", { light: view.lights[light].ariaLabel ?? "", factor });
      }
    });
    const wrong = board().filter((state, light) => pattern[light] > 0 && state !== target[light]).length;
    tell(states > 2
      ? say("flip.game.proof-by-sum", { states, here, goal })
      : say("flip.game.proof", { quiet: level().symmetric, wrong, goal: level().goal }));
  }

  /** @type {ConstructorParameters<typeof FlipBoard>[4]} */
  function tap(at, isLight, isButton) {
    if (draft) {
      draft[at] = (draft[at] + Number(isLight)) % solver.rules.states;
      update();
    } else if (!isButton) {
      tell(say("flip.game.apart"), true);
    } else if (!solved() && solver.rules.allows(board(), at)) {
      round.boards.push(solver.rules.after(board(), at));
      update();
    } else if (!solved()) {
      tell(say("flip.game.barred", { press: level().press }), true);
    }
  }

  function layOut() {
    view = new FlipBoard(widget, level(), (phone.matches && level().upright) || level().plan, solver.rules, tap);
    update();
  }

  /**
   * Opens a level, or a reader's own board under its rules, with the presses that were made on it before.
   * @param {number} index
   * @param {string} own
   */
  function open(index, own = "", withSolution = false) {
    const chosen = levels[index];
    const key = JSON.stringify([chosen.toggles, chosen.press, chosen.goal, chosen.target, chosen.states, chosen.plan.lights.length]);
    solver = solvers.get(key) ?? new FlipSolver(new FlipRules(chosen));
    solvers.set(key, solver);
    const dealt = solver.rules.board(chosen.lit);
    if (chosen.solution) {
      solver.keep(dealt, { presses: chosen.solution, proved: chosen.optimal });
    }
    const earlier = rounds.find((other) => other.level === index && other.own === own);
    round = earlier ?? { level: index, own, boards: [flipAddress.board(own, chosen) ?? dealt] };
    if (!earlier) {
      rounds.push(round);
    }
    if (own) {
      part(".share").setAttribute("href", flipAddress.write(widget.name, own, index));
    }
    draft = undefined;
    solutionShown = withSolution;
    layOut();
  }

  function followAddress() {
    const given = flipAddress.read(widget.name);
    if (!given) {
      return;
    }
    const index = levels[given.index] ? given.index : 0;
    const firstVisit = flipAddress.firstVisit();
    if (!flipAddress.board(given.text, levels[index])) {
      open(index);
      tell(say("flip.game.bad-address"), true);
    } else if (round.level !== index || round.own !== given.text) {
      open(index, given.text);
    }
    // On a return, the browser puts the reader back where they were.
    if (firstVisit && window.parent === window) {
      root.scrollIntoView({ block: "center", behavior: "instant" });
    }
  }

  /**
   * Changes between playing and setting up, whose buttons take each other's place.
   * @param {Board | undefined} start
   */
  function setUp(start) {
    draft = start;
    update();
    view.lights[0].focus({ preventScroll: true });
  }

  /** @param {number} end */
  function rewind(end) {
    round.boards = round.boards.slice(0, end);
    update();
  }

  choices.forEach((choice, i) => choice.addEventListener("click", () => {
    if (flipAddress.read(widget.name)) {
      flipAddress.write(widget.name, "", 0);
    }
    open(i);
  }));
  on(".undo", () => rewind(-1));
  on(".restart", () => rewind(1));
  on(".hint", () => {
    show();
    advise(false);
  });
  on(".own", () => setUp(round.own ? round.boards[0].slice() : solver.rules.board([])));
  on(".clear", () => setUp(solver.rules.board([])));
  on(".cancel", () => setUp(undefined));
  on(".solve", () => {
    open(round.level, flipAddress.text(draft ?? board(), level()), true);
    rewind(1);
    view.lights[0].focus({ preventScroll: true });
  });
  on(".solution", () => {
    solutionShown = !solutionShown;
    update();
  });
  phone.addEventListener("change", () => level().upright && layOut());
  addEventListener("hashchange", followAddress);
  open(kept?.level ?? 0);
  root.hidden = false;
  root.classList.add("replaces-picture");
  followAddress();
});
