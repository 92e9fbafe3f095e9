// @ts-check
// The Auzzle coach: the owner taps in the magnets, and is told the next move.
/// <reference path="coach-strategy.js" />
/// <reference path="coach-held.js" />
puzzlepress.startEach(".coach.live", (widget) => {
  /** No one makes a move and checks it this fast, so a second tap within it is part of the first. */
  const doubleTapMilliseconds = 600;
  const storedVersion = 1;

  const { root, part, parts, on, say, tell } = widget;
  const strategies = /** @type {Window & {auzzleStrategies?: Record<string, Strategy>}} */ (window).auzzleStrategies ?? {};
  const choices = parts(".choices button");
  const lessons = choices.map((choice) => new AuzzleLesson(strategies[choice.dataset.strategy ?? ""]));
  const storeKey = ["puzzlepress coach", location.pathname, widget.name, ...choices.map((choice) => choice.dataset.strategy)].join(" ");
  let lesson = lessons[0];
  /** @type {(magnets: string) => void} */
  let showMagnets;
  /** When the last view was taken, unless anything has been tapped since. */
  let takenAt = -Infinity;

  /** @param {number} move */
  const wording = (move) => part(`.wording [data-name="${lesson.strategy.moves[move]}"]`);

  /** The tab keeps the views, so that a reload loses nothing. */
  function store() {
    const kept = lessons.map(({ history, entered }) => ({ views: history.map((advice) => advice.magnets), entered }));
    try {
      sessionStorage.setItem(storeKey, JSON.stringify({ version: storedVersion, chosen: lessons.indexOf(lesson), lessons: kept }));
    } catch {
      // The reader, or a sandboxed frame, forbids storage.
    }
  }

  function restore() {
    try {
      /** @type { {version: number, chosen: number, lessons: {views: string[], entered: string}[]} | null } */
      const stored = JSON.parse(sessionStorage.getItem(storeKey) ?? "null");
      if (stored?.version === storedVersion) {
        stored.lessons.forEach(({ views, entered }, i) => {
          views.every((view) => lessons[i].see(view));
          lessons[i].entered = [...lessons[i].entered].map((_, pair) => (entered[pair] === "1" ? "1" : "0")).join("");
        });
        lesson = lessons[stored.chosen] ?? lesson;
      }
    } catch {
      // With nothing that can be read, the coach starts afresh.
    }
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
    return [
      say("auzzle.coach.move", { number: history.length, name: strategy.moves[advice.move] }),
      say("auzzle.coach.now", { how: wording(advice.move).dataset.how ?? wording(advice.move).textContent ?? "", left: advice.left - 1 }),
    ];
  }

  /** @param {string} message */
  function show(message) {
    [part(".headline").textContent, part(".detail").textContent] = advise();
    part(".drum").style.setProperty("--cell", String((lesson.history.at(-1)?.move ?? -1) + 1));
    part(".see").ariaDisabled = String(lesson.solved);
    part(".undo").ariaDisabled = part(".restart").ariaDisabled = String(lesson.history.length === 0);
    showMagnets(lesson.entered);
    tell(message);
    takenAt = -Infinity;
    store();
  }

  function prompt(certain = false) {
    if (lesson.history.length === 0) {
      return say("auzzle.coach.start");
    }
    return lesson.solved ? "" : say("auzzle.coach.after", { certain });
  }

  /** @param {MouseEvent} event */
  function see(event) {
    if (event.timeStamp - takenAt < doubleTapMilliseconds) {
      return;
    }
    if (!lesson.see(lesson.entered)) {
      tell(say("auzzle.coach.refused", lesson.doubt()), true);
      return;
    }
    show(prompt(lesson.foresee()));
    takenAt = event.timeStamp;
    part(".advice").scrollIntoView({ block: "nearest" });
  }

  function undo() {
    const undone = lesson.history.pop();
    if (undone) {
      lesson.entered = undone.magnets;
      show(say("auzzle.coach.undone", { moved: undone.left > 0, name: lesson.strategy.moves[undone.move], inverse: wording(undone.move).dataset.inverse ?? "" }));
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
  part(".see").addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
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
