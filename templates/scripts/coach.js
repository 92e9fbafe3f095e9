// @ts-check
// The Auzzle coach: the owner taps in the magnets, and is told the next move.
/// <reference path="coach-strategy.js" />
/// <reference path="coach-held.js" />
puzzlepress.startEach(".coach.live", (widget) => {
  const { root, part, parts, on, say, tell } = widget;
  const strategies = /** @type {Window & {auzzleStrategies?: Record<string, Strategy>}} */ (window).auzzleStrategies ?? {};
  const choices = parts(".choices button");
  const lessons = choices.map((choice) => new AuzzleLesson(strategies[choice.dataset.strategy ?? ""]));
  /** @type {Memory<{chosen: number, lessons: {views: string[], entered: string}[]}>} */
  const memory = puzzlepress.memory(root, choices.map((choice) => choice.dataset.strategy).join(" "));
  /** @type {Record<string, {how: string, inverse: string}>} by the name of the move */
  const wordings = JSON.parse(root.dataset.moves ?? "");
  let lesson = lessons[0];
  /** @type {(magnets: string) => void} */
  let showMagnets;

  function store() {
    memory.write({
      chosen: lessons.indexOf(lesson),
      lessons: lessons.map(({ history, entered }) => ({ views: history.map((advice) => advice.magnets), entered })),
    });
  }

  function restore() {
    const kept = memory.read();
    kept?.lessons.forEach(({ views, entered }, i) => {
      views.every((view) => lessons[i].see(view));
      lessons[i].entered = entered;
    });
    lesson = lessons[kept?.chosen ?? 0];
  }

  /** Returns the headline and the sentence under it. */
  function advise() {
    const { history, strategy } = lesson;
    const advice = history.at(-1);
    if (!advice) {
      return [say("auzzle.coach.ask"), say("auzzle.coach.hold")];
    }
    if (lesson.solved) {
      return [say("auzzle.coach.solved"), say("auzzle.coach.took", { moves: history.length - 1 })];
    }
    const name = strategy.moves[advice.move];
    return [say("auzzle.coach.move", { number: history.length, name }), say("auzzle.coach.now", { how: wordings[name].how, left: advice.left - 1 })];
  }

  /** @param {string} message */
  function show(message) {
    [part(".headline").textContent, part(".detail").textContent] = advise();
    part(".drum").style.setProperty("--cell", String((lesson.history.at(-1)?.move ?? -1) + 1));
    part(".see").ariaDisabled = String(lesson.solved);
    part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(lesson.history.length === 0);
    showMagnets(lesson.entered);
    tell(message);
    store();
  }

  function prompt(certain = false) {
    if (lesson.history.length === 0) {
      return say("auzzle.coach.start");
    }
    return lesson.solved ? "" : say("auzzle.coach.after", { certain });
  }

  function see() {
    if (!lesson.see(lesson.entered)) {
      tell(say("auzzle.coach.refused", lesson.doubt()), true);
      return;
    }
    show(prompt(lesson.foresee()));
    part(".advice").scrollIntoView({ block: "nearest" });
  }

  function undo() {
    const undone = lesson.history.pop();
    if (undone) {
      lesson.entered = undone.magnets;
      const name = lesson.strategy.moves[undone.move]; // there is none after the solved view
      show(say("auzzle.coach.undone", { moved: undone.left > 0, name, inverse: wordings[name]?.inverse }));
    }
  }

  /** @param {number} pair */
  function tap(pair) {
    lesson.entered = [...lesson.entered].map((magnet, i) => (i === pair ? 1 - Number(magnet) : magnet)).join("");
    show(prompt());
  }

  /** @param {AuzzleLesson} chosen */
  function open(chosen) {
    lesson = chosen;
    choices.forEach((choice, i) => (choice.ariaPressed = String(lessons[i] === lesson)));
    showMagnets = auzzleHeld(widget, lesson.strategy.bits, tap);
    show(prompt());
  }

  choices.forEach((choice, i) => choice.addEventListener("click", () => lessons[i] === lesson || open(lessons[i])));
  on(".see", see);
  on(".undo", undo);
  on(".restart", () => {
    lesson.history = [];
    show(prompt());
  });
  restore();
  open(lesson);
  root.parentElement?.querySelector(".coach-absent")?.remove();
  root.hidden = false;
});
