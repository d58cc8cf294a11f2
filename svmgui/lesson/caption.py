"""The words under an exported picture: the kernel, its settings, C and the equation."""

from svmgui.kernels.registry import entry_of
from svmgui.lesson.scene import Scene
from svmgui.models import lifting, messages
from svmgui.text.language import notate, tr
from svmgui.text.number_format import coordinate, numeral

_MOST_TERMS = 6


def equation(scene: Scene) -> str:
    """The model's f(x), multiplied out; empty if that is impossible or too long."""
    model = scene.model
    if model and model.theta is not None:
        return messages.equation(model.theta, model.theta0, scene.style)
    if scene.optimum and (terms := lifting.monomials(scene.optimum)) and len(terms) <= _MOST_TERMS:
        return messages.polynomial(terms, scene.style)
    return ""


def caption(scene: Scene) -> str:
    document, kernel = scene.document, scene.document.kernel
    entry = entry_of(kernel)
    parts = [tr("Kernel: {name}", name=tr(entry.title))]
    if not document.linear:
        parts.append(entry.equation(kernel))
    parts += [f"{name} {coordinate(v).stated}" for name, v in entry.settings(kernel).items()]
    parts.append(f"C {coordinate(document.C).stated}" if document.soft else tr("hard margin"))
    if document.weighted:
        weights = ", ".join(numeral(weight).hedged for weight in document.weights)
        parts.append(tr("class weights {weights}", weights=weights))
    if scene.multiclass and not scene.combined:
        parts.append(messages.pair_name(scene.task))
    return "  ·  ".join(filter(None, (*parts, _classifier(scene))))


def _classifier(scene: Scene) -> str:
    """It says whose it is, as a step may draw a guess or a pivot instead of the optimum."""
    if scene.student_model:
        return f"{tr('Your {hyperplane}', hyperplane=scene.hyperplane)}: {equation(scene)}"
    if not scene.optimum:
        return ""
    theta0 = scene.numeral(scene.optimum.theta0).stated
    written = equation(scene) or notate(f"f(x) = ΣλᵢyᵢK(xᵢ, x) + θ₀, θ₀ {theta0}")
    return tr("Optimum: {equation}", equation=written)
