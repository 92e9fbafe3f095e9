// @ts-check
// The step player: shows a sequence one step at a time, in place of the figure
// that has them all. It never plays until asked to.
/// <reference path="widget-base.js" />
puzzlepress.startEach(".player.live", ({ root: player, part, parts, say }) => {
  const stepMilliseconds = 1100;
  const scrubber = /** @type {HTMLInputElement} */ (part("input"));
  const slides = [.../** @type {HTMLTemplateElement} */ (part("template")).content.querySelectorAll("picture")];
  const images = slides.map((slide) => /** @type {HTMLImageElement} */ (slide.querySelector("img")));
  const last = slides.length - 1;
  /** @type {Set<HTMLImageElement>} those that could not be downloaded */
  const failed = new Set();
  /** @type {Memory<number>} */
  const memory = puzzlepress.memory(player, [scrubber.defaultValue, ...images.map((image) => image.alt)].join(" "));
  let step = 0;
  let timer = 0;

  /** The old slide stays until the new one is ready, so that a slow link shows no gap. */
  function reveal() {
    const image = images[step];
    part(".trouble").textContent = failed.has(image) ? say("widget.player.trouble") : "";
    if (image.complete && image.naturalWidth > 0) {
      if (slides.some((slide, i) => i !== step && slide.classList.contains("shown"))) {
        player.classList.add("stepped"); // the opening slide has nothing to fade from
      }
      slides.forEach((slide, i) => slide.classList.toggle("shown", i === step));
    }
  }

  /** Slides join the page, and so are downloaded, only when they are near. One that failed is asked for again. */
  function load() {
    for (let i = Math.max(step - 1, 0); i <= Math.min(step + 2, last); i++) {
      if (!slides[i].isConnected) {
        part(".slides").append(slides[i]);
      } else if (failed.delete(images[i])) {
        images[i].setAttribute("src", images[i].getAttribute("src") ?? "");
      }
    }
    reveal();
  }

  /** @param {number} to */
  function go(to) {
    step = Math.min(Math.max(to, 0), last);
    scrubber.valueAsNumber = step;
    scrubber.ariaValueText = say("widget.player.position", { step, steps: last });
    part(".counter").textContent = say("widget.player.counter", { step });
    part(".back").ariaDisabled = String(step === 0);
    part(".next").ariaDisabled = String(step === last);
    memory.write(step);
    load();
  }

  /** @param {boolean} playing */
  function play(playing) {
    clearInterval(timer);
    player.classList.toggle("playing", playing);
    part(".play").ariaLabel = playing ? say("widget.player.pause") : say("widget.player.play");
    if (playing) {
      timer = setInterval(advance, stepMilliseconds);
      advance();
    }
  }

  function advance() {
    go(step === last ? 0 : step + 1);
    if (step === last) {
      choose(last);
    }
  }

  /**
   * Goes to a step, stops there and reads it out.
   * @param {number} to
   */
  function choose(to) {
    play(false);
    go(to);
    part(".spoken").textContent = images[step].alt;
  }

  for (const image of images) {
    image.addEventListener("load", () => (failed.delete(image), reveal()));
    image.addEventListener("error", () => (failed.add(image), reveal()));
  }
  addEventListener("online", load);
  part(".back").addEventListener("click", () => choose(step - 1));
  part(".next").addEventListener("click", () => choose(step + 1));
  part(".play").addEventListener("click", () => (player.classList.contains("playing") ? choose(step) : play(true)));
  scrubber.addEventListener("input", () => choose(scrubber.valueAsNumber));
  parts(".whole")[0]?.addEventListener("click", () => {
    play(false);
    part(".whole").textContent = player.classList.toggle("replaces-picture") ? say("widget.player.whole") : say("widget.player.one");
  });
  player.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (to !== undefined && !modified && player.classList.contains("replaces-picture")) {
      event.preventDefault();
      choose(to);
    }
  });

  player.classList.add("replaces-picture");
  player.hidden = false;
  go(memory.read() ?? Number(scrubber.defaultValue));
});
