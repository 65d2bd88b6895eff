"""The lab as it stands before any script has run."""

from html import escape

import xordoc
from computed.templates import render
from xordoc.browser import form
from xordoc.browser import lab as lab_requests
from xordoc.words import Phrase


class Page:
    """Pieces of HTML in one language."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def say(self, es: str, en: str) -> str:
        return escape(Phrase(es, en).to(self.lang))

    def button(self, name: str, es: str, en: str, extra: str = "") -> str:
        return f'<button type="button" id="{name}" {extra}>{self.say(es, en)}</button>'

    def runtime(self, script: str) -> str:
        """The progress of the download, and the script that starts it."""
        return render("runtime", self.lang, script=script)


def lab(lang: str) -> str:
    page, lesson = Page(lang), lab_requests.load({"example": "lesson"}, lang)
    say, button = page.say, page.button
    examples = {
        "": "…",
        "lesson": say("La lección", "The lesson"),
        "xor": "XOR",
        "mazur": "Mazur",
        "han-kamber": say("Han y Kamber", "Han and Kamber"),
    }
    views = {
        "forward": say("valores", "values"),
        "backward": say("gradientes", "gradients"),
        "after": say("pesos nuevos", "new weights"),
    }
    problem = lesson["state"]["problem"]
    return f"""<div class="xd-app" data-problem="{problem}" data-search-exclude>
{page.runtime("lab")}
<div class="xd-bar">{form.select(say("Ejemplo", "Example"), "example", examples)}
<label><span>{say("Archivo de problema", "Problem file")}</span>
<input type="file" id="file" accept=".toml,.txt"></label></div>
<div class="xd-columns"><div class="xd-side"><form id="fields">{lesson["form"]}</form>
<p id="message" class="xd-alert" role="alert"></p>
<div class="xd-aside xd-pinned" id="diagram">{lesson["diagram"]}</div></div>
<div><h2 id="heading" tabindex="-1">{lesson["heading"]}</h2>
<div class="xd-bar">{button("back", "← Anterior", "← Back", "disabled")}
{button("next", "Siguiente →", "Next →")}
{form.select(say("Diagrama", "Diagram"), "view", views)}</div>
<div id="lines">{lesson["lines"]}</div></div></div>
<div class="xd-bar">{button("save-problem", "Descargar el problema", "Download the problem")}
{button("save-solution", "Descargar la solución", "Download the solution")}
<a id="by-hand" href="../practice/#problem={problem}">{say("Resolverlo a mano", "Work it by hand")}</a>
</div></div>"""


def trainer(lang: str) -> str:
    page = Page(lang)
    say, button = page.say, page.button
    gates = {
        "xor": "XOR",
        "and": "AND",
        "or": "OR",
        "own": say("las del problema", "the problem's own"),
    }
    rate = form.field(say("Tasa α", "Rate α"), "rate", xordoc.example("xor").learning_rate)
    curve, decision = (
        say("Error por época", "Error by epoch"),
        say("Mapa de decisión", "Decision map"),
    )
    return f"""<div class="xd-app" data-search-exclude>
<div class="xd-bar">{form.select(say("Filas", "Rows"), "gate", gates)}{rate}
{button("run", "Entrenar", "Train", f'class="xd-main" data-other="{say("Pausar", "Pause")}"')}
{button("restart", "Reiniciar", "Start over")}</div>
<p id="train-message" class="xd-alert" role="alert"></p>
<div id="progress" hidden><p id="summary" role="status"></p>
<div class="xd-plots"><figure><svg id="curve" viewBox="0 0 320 240" role="img" aria-label="{curve}">
<path d="M52 10V214H312" fill="none" stroke="currentColor"/><polyline/>
<g text-anchor="end"><text x="46" y="20" id="top"></text><text x="46" y="218">0</text>
<text x="312" y="232" id="last"></text></g></svg><figcaption>{curve}</figcaption></figure>
<figure id="map"><canvas width="480" height="480" role="img" aria-label="{decision}"></canvas>
<figcaption>{decision}: {say("X₁ en horizontal; naranja es 1", "X₁ across; orange is 1")}</figcaption>
</figure></div><div id="outputs"></div>
<div class="xd-bar">{button("inspect", "Ver las cuentas desde aquí", "Open the working from here")}</div>
</div></div>"""
