
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = id => document.getElementById(id);
const textOf = (selector, within) => all(selector, within).map(element => element.textContent).join(" ");

const scenes = all(".scene");
const stops = scenes.flatMap(scene => {
  const steps = all(".step", scene);
  return steps.length ? steps.map(step => ({scene, step})) : [{scene, step: scene}];
});
let at = 0;

function addressOf({scene, step}) {
  return "#" + scene.id + (step.dataset.step > 1 ? "-step-" + step.dataset.step : "");
}

function show(index) {
  const from = stops[at];
  at = Math.max(0, Math.min(index, stops.length - 1));
  const {scene, step} = stops[at];
  all(".shown, .nudged").forEach(element => element.classList.remove("shown", "nudged"));
  scene.classList.add("shown");
  step.classList.add("shown");
  byId("back").disabled = at === 0;
  byId("next").disabled = at === stops.length - 1;
  byId("skip").disabled = scene === scenes.at(-1);
  byId("position").textContent =
    at === 0 ? "" : `Scene ${scenes.indexOf(scene)} of ${scenes.length - 1}\n${textOf(".number", step)}`;
  byId("spoken").textContent = textOf(".said, .verdict, .chosen .why", step);
  if (scene !== from.scene) {
    scene.querySelector("h1, h2").focus();
    scrollTo(0, 0);
  } else if (step.querySelector(".vote.open")) {
    step.querySelector(".sentence").scrollIntoView({block: "nearest"});
  }
}

function go(index) {
  show(index);
  history.replaceState(null, "", addressOf(stops[at]));
}

function follow() {
  const sceneAddress = location.hash.replace(/-step-\d+$/, "");
  const exact = stops.findIndex(stop => addressOf(stop) === location.hash);
  show(exact >= 0 ? exact : stops.findIndex(stop => addressOf(stop) === sceneAddress));
}

function forward() {
  const vote = stops[at].step.querySelector(".vote.open:not(.nudged)");
  if (!vote) return go(at + 1);
  vote.classList.add("nudged");
  vote.scrollIntoView({block: "nearest"});
  byId("spoken").textContent = vote.querySelector(".nudge").textContent;
}

function turnScene(by) {
  const index = stops.findIndex(stop => stop.scene === scenes[scenes.indexOf(stops[at].scene) + by]);
  if (index >= 0) go(index);
}

function choose(choice) {
  if (!all(".vote.open .choice", stops[at].step)[choice]) return;
  const answer = stops[at + 1].step;
  const choices = all(".choice", answer);
  choices.forEach((element, index) => element.classList.toggle("chosen", index === choice));
  answer.querySelector(".mark").textContent = choices[choice].matches(".right") ? "Right. " : "Not quite. ";
  go(at + 1);
  answer.querySelector(".verdict").scrollIntoView({block: "nearest"});
}

const keys = {
  ArrowRight: forward, PageDown: forward, ArrowLeft: () => go(at - 1), PageUp: () => go(at - 1),
  Home: () => go(0), End: () => go(stops.length - 1), n: () => turnScene(+1), p: () => turnScene(-1),
  a: () => choose(0), b: () => choose(1), c: () => choose(2), d: () => choose(3),
};
addEventListener("keydown", event => {
  if (event.altKey || event.ctrlKey || event.metaKey || !Object.hasOwn(keys, event.key)) return;
  event.preventDefault();
  keys[event.key]();
});

let touched = null;
addEventListener("touchstart", ({touches, target}) => {
  const box = target.closest(".scrolls, pre, code");
  const pans = box?.scrollWidth > box?.clientWidth + 1 || visualViewport.scale > 1.05;
  touched = touches.length === 1 && !pans ? touches[0] : null;
});
addEventListener("touchend", ({changedTouches: [lifted]}) => {
  if (!touched) return;
  const across = lifted.clientX - touched.clientX;
  const down = lifted.clientY - touched.clientY;
  if (Math.abs(across) < Math.max(50, 2 * Math.abs(down))) return;
  if (across < 0) forward();
  else go(at - 1);
});

byId("next").addEventListener("click", forward);
byId("back").addEventListener("click", () => go(at - 1));
byId("skip").addEventListener("click", () => turnScene(+1));
for (const vote of all(".vote.open")) {
  all(".choice", vote).forEach((button, choice) => button.addEventListener("click", () => choose(choice)));
}
addEventListener("hashchange", follow);
document.documentElement.classList.add("paged");
follow();
