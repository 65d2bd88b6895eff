"""The lab's requests. Each takes the whole `state`, as it stands in the page's address.

The answers hold `parts`: HTML, by the id of the element that it goes in.
"""

import base64
from dataclasses import replace
from typing import Any, NamedTuple

from xordoc.browser.lab import progress_svg, readout
from xordoc.browser.lab.controls import Controls
from xordoc.browser.lab.course import course_of
from xordoc.browser.lab.form import Form
from xordoc.browser.lab.formula_box import BoxControls, FormulaBox
from xordoc.browser.lab.network_svg import NetworkSvg
from xordoc.browser.lab.neuron_maps import neuron_maps
from xordoc.browser.lab.offers import remedy
from xordoc.browser.lab.shown_lines import working
from xordoc.browser.state import State, problem_of, whole
from xordoc.engine.graph import Graph
from xordoc.engine.quantities import output
from xordoc.engine.steps import handed_on
from xordoc.errors import DivergenceError, DomainError, InputError, inside
from xordoc.notation.shorthand import FACTORS
from xordoc.problems import links
from xordoc.problems import validation as valid
from xordoc.problems.file import parse, to_toml
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, step_from, steps
from xordoc.render.documents import AS_HTML
from xordoc.render.history import outputs_table
from xordoc.render.html import tag
from xordoc.render.solution import Solution
from xordoc.render.stages import heading_of
from xordoc.render.statement import MOST_DRAWN, Statement
from xordoc.render.typeset.givens import setting
from xordoc.render.typeset.markup import TEXT
from xordoc.render.typeset.numerals import DIGITS, MAX_DIGITS, pretty
from xordoc.training.run import is_solved, step_at
from xordoc.training.trainers import FloatTrainer
from xordoc.words import browser as words
from xordoc.words import in_turn
from xordoc.words.diagram import NEURONS_OF_ROW, THE_NETWORK
from xordoc.words.solution import NO_RATE, NO_TARGETS, SOLVED

MOST_ON_THE_WAY = 1000  # lines of a solution that is not the exercise's own
FIELD_PARTS = ("formulas", "shape", "settings", "rows", "layers", "rare")  # of either kind


class Moment(NamedTuple):
    """An update of a problem."""

    problem: Problem
    number: int
    earlier: int  # epochs before the problem's weights, in a link of the first release
    digits: int

    @property
    def step(self) -> Step:
        if self.problem.formulas:
            return step_at(self.problem, self.number)
        return course_of(self.problem).step(self.number)

    def counted(self, step: Step) -> Step:
        return replace(step, number=step.number + self.earlier * self.problem.updates_per_epoch)


def show(state: State, lang: str) -> dict[str, Any]:
    """The fields and, unless they have complaints or cannot be worked, all the results."""
    form = _form(state)
    answer: dict[str, Any] = {"parts": dict.fromkeys(FIELD_PARTS, "") | _fields(form, lang)}
    try:
        if not form.complaints:
            moment = _moment(form.problem, state)
            lines = working(moment.step, moment.digits, state.get("whole") == "on", lang)
            model = form.problem.model
            frame = (
                _graph(moment, model, lang)
                if isinstance(model, Graph)
                else _frame(moment, state, lang)
            )
            answer["parts"] |= frame | lines
            answer["link"] = links.pack(form.problem)
            answer["perEpoch"] = form.problem.updates_per_epoch
    except DomainError as error:
        form.complain("formulas", error.reason)
    except DivergenceError:
        form.complain("rate", words.DIVERGES)
    except InputError as error:
        answer["refusal"] = error.phrase.to(lang)
    return answer | {"complaints": {key: said.to(lang) for key, said in form.complaints.items()}}


def train(state: State, lang: str) -> dict[str, Any]:
    """A little further on: its `step`, and the parts that change as it runs."""
    moment = _moment(_problem(state), state)
    if moment.problem.formulas or not moment.problem.model.learns:
        raise InputError(words.CANNOT_TRAIN)
    try:
        number, pause = course_of(moment.problem).onwards(moment.number)
        parts = _frame(moment._replace(number=number), state, lang)
    except DivergenceError:
        raise InputError(words.TRAINING_DIVERGES) from None
    return {"step": str(number), "pause": pause, "parts": parts}


def open_file(name: str, file: str, lang: str) -> str:
    """The link to a `file`, which comes in base64."""
    with inside(name):
        problem = parse(valid.within_size(base64.b64decode(file)))
    return links.pack(problem)


def problem_file(state: State, lang: str) -> str:
    return to_toml(_problem(state))


def solution_file(state: State, lang: str) -> str:
    """One that has the update on show: the whole exercise, the way there, or that update alone."""
    moment = _moment(_problem(state), state)
    problem, step = moment.problem, moment.step
    if step.epoch <= problem.epochs and problem.updates * len(step) <= valid.MAX_LINES:
        worked = list(steps(problem))
    elif step.epoch * problem.updates_per_epoch * len(step) <= MOST_ON_THE_WAY:
        worked = list(steps(problem.replace(epochs=step.epoch)))
    else:
        problem, worked = _with_weights_of(step), [step]
    return Solution(problem, list(map(moment.counted, worked)), moment.digits, lang).html()


def slides_file(state: State, lang: str) -> str:
    """The whole exercise if it is short and has the update on show, or else that update alone."""
    from xordoc.render.flow.slides import MOST_SLIDES  # which the lab need not import to start

    moment = _moment(_problem(state), state)
    problem, step = moment.problem, moment.step
    lines = problem.naming.shorthand.showing(FACTORS).without_false_factors
    if step.epoch <= problem.epochs and problem.updates * lines.line_count <= MOST_SLIDES:
        worked = list(steps(problem, lines))
    else:
        start = {q: step.known[q] for q in problem.model.state}
        worked = [step_from(problem, step.number, start, lines)]
    return Solution(problem, list(map(moment.counted, worked)), moment.digits, lang).slides()


def _form(state: State) -> Form | FormulaBox:
    base = problem_of(state)
    return FormulaBox(base, state) if base.formulas else Form(base, state)


def _fields(form: Form | FormulaBox, lang: str) -> dict[str, str]:
    if isinstance(form, Form):
        return Controls(form, lang).parts()
    return {"formulas": BoxControls(form, lang).html()}


def _problem(state: State) -> Problem:
    form = _form(state)
    if form.complaints:
        raise InputError(words.MEND_FIRST)
    return form.problem


def _moment(problem: Problem, state: State) -> Moment:
    number = whole(state, "step", 1, 1, valid.MAX_EPOCHS * valid.MAX_ROWS)
    if not problem.model.learns:  # the rows go round
        number = (number - 1) % problem.updates + 1
    earlier = whole(state, "after", 0, 0, valid.MAX_EPOCHS)
    return Moment(problem, number, earlier, whole(state, "digits", DIGITS, 1, MAX_DIGITS))


def _with_weights_of(step: Step) -> Problem:
    if step.problem.formulas:
        return step.problem.replace(given=step.problem.named(step.known))
    return step.problem.replace(layers=step.problem.layers_with(step.known))


def _graph(moment: Moment, model: Graph, lang: str) -> dict[str, str]:
    step = moment.step
    statement = Statement(step, lang, moment.digits)
    too_large = tag("p", words.TOO_LARGE_TO_DRAW(n=MOST_DRAWN).to(lang))
    graph = statement.diagram.html() if statement.is_drawn(AS_HTML) else too_large
    read = tag("p", setting(moment.problem, TEXT, lang))
    return {
        "heading": heading_of(step).to(lang),
        "graph": graph + read,
        "readout": readout.listed(readout.of_formulas(step, model.result, lang), moment.digits),
        "thumbnail": "",
    }


def _frame(moment: Moment, state: State, lang: str) -> dict[str, str]:
    step, view = moment.step, state.get("view")
    net, done = step.problem.network, step.number - 1
    heading = heading_of(moment.counted(step)).to(lang) or THE_NETWORK.to(lang)
    is_backward = view == "backward" and net.has_targets
    if view == "after" and net.learns:
        step, done = step_from(step.problem, step.number, handed_on(net, step.known)), step.number
    now = _with_weights_of(step)
    maps = neuron_maps(now, [step.known[output(n, net.rows[0])] for n in net.neurons(0)])
    image = maps.get(net.neurons(net.depth)[0])
    drawing = NetworkSvg(step, maps, is_backward)
    return {
        "heading": heading,
        "diagram": drawing.svg(heading),
        "legend": _legend(drawing, lang),
        "map": progress_svg.decision(now, image, lang) if image else "",
        "thumbnail": progress_svg.plane(now, image) if image else "",
        **_standing(moment, step, now, done / now.updates_per_epoch, lang),
    }


def _legend(drawing: NetworkSvg, lang: str) -> str:
    net = drawing.net
    said = [words.BACKWARD_KEY if drawing.backward else words.KEY]
    if drawing.is_crowded:
        said.append(words.CROWDED)
    if drawing.maps and net.has_targets:
        said.append(words.MAP_KEY)
    if net.batch > 1:
        said.append(NEURONS_OF_ROW(n=1))
    if net.inputs > 2:
        said.append(words.SLICE)
    return in_turn(said).to(lang)


def _standing(moment: Moment, step: Step, now: Problem, epochs: float, lang: str) -> dict[str, str]:
    outputs, error = FloatTrainer(now).answers()
    if now.targets:
        readings = readout.of_training(moment.problem, error, epochs, lang)
    else:
        readings = readout.of_outputs(step)
    parts = {
        "outputs": outputs_table(now, outputs, moment.digits, lang).html(),
        "readout": readout.listed(readings, moment.digits),
        "curve": "",
        "remedy": "",
    }
    if not now.model.learns:
        return parts | {"summary": (NO_RATE if now.targets else NO_TARGETS).to(lang)}
    stops = course_of(moment.problem).until(int(epochs))
    errors = [*((stop.epoch, stop.error) for stop in stops), (epochs, error)]
    reached = words.ERROR_NOW(error=pretty(error, moment.digits), n=len(now.inputs))
    solved = is_solved(outputs, now.targets)
    return parts | {
        "curve": progress_svg.curve(errors, moment.earlier, lang),
        "summary": in_turn([reached, SOLVED[solved]]).to(lang),
        "remedy": "" if solved else remedy(moment.problem, epochs, lang),
    }
