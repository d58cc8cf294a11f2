"""What the canvas shows of three or more features, in words under the axes."""

from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView, PrincipalView
from svmgui.geometry.projection import FeaturePair, NumberLine
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.painter import Text
from svmgui.view.palette import INK, MUTED, PAPER

_LINE = 17.0
_MOST_NAMED = 3  # fixed features


def axis_names(scene: Scene) -> tuple[str, str]:
    """Across, and up."""
    projection, names = scene.projection, messages.feature_names(scene.document)
    match projection:
        case FeaturePair(features=(across, up)):
            return names[across], names[up]
        case NumberLine():
            return names[0], "f(x)"
        case LinearMarginView(guided=True):
            return tr("signed distance f(x)/‖θ‖"), tr("toward the widest line's θ")
        case LinearMarginView():
            return tr("signed distance f(x)/‖θ‖"), tr("greatest variance at right angles to θ")
        case KernelMarginView():
            across_name = tr("signed distance f(x)/‖θ‖, in the kernel's space")
            return across_name, tr("first principal component")
    return tr("first principal component"), tr("second principal component")


def description(scene: Scene) -> str:
    """Empty where the picture shows all that there is."""
    projection, count = scene.projection, scene.document.dimension
    match projection:
        case FeaturePair() if projection.fixed:
            warning = tr(
                "The points lie off it, so one may seem to be on the wrong side, "
                "and distances are not drawn."
            )
            return f"{_slice(scene, projection)} {warning}"
        case LinearMarginView() | KernelMarginView() if not scene.model:
            return tr("Margin view of {n} features, for the old answer.", n=count)
        case LinearMarginView() | KernelMarginView():
            return tr(
                "Margin view of {n} features: every point's side and slack are true.", n=count
            )
        case PrincipalView():
            return tr(
                "{n} features, seen along their two directions of greatest variance. "
                "Classes that overlap here may still be separable.",
                n=count,
            )
    return ""


def _slice(scene: Scene, pair: FeaturePair) -> str:
    if len(pair.fixed) > _MOST_NAMED:
        return tr("A slice, with the other {n} features at their rounded means.", n=len(pair.fixed))
    names = messages.feature_names(scene.document)
    values = ", ".join(f"{names[k]} = {coordinate(pair.through[k])}" for k in pair.fixed)
    return tr("A slice at {values}.", values=values)


def _lines(scene: Scene, width: float) -> list[Text]:
    return Text(description(scene), INK, 12).wrapped(width - 6)


def height(scene: Scene, width: float) -> float:
    return _LINE * len(_lines(scene, width))


def caption(context: PaintContext, top: float) -> None:
    rect = context.viewport.rect
    for k, line in enumerate(_lines(context.scene, rect.width())):
        context.painter.text(line, (rect.left(), top + (k + 0.4) * _LINE), align=0)


def remark(context: PaintContext, words: str) -> None:
    """A line in the corner of the plot, for something that holds only for now."""
    rect = context.viewport.rect
    text = Text(words, MUTED, 12).elided(rect.width() - 16)
    ground = rect.adjusted(4, rect.height() - 22, text.extent[0] + 12 - rect.width(), -4)
    context.painter.card(ground, PAPER, None)
    context.painter.text(text, (rect.left() + 8, rect.bottom() - 13), align=0)


def held_axes(context: PaintContext) -> None:
    """In a drag θ may leave the plane of the margin view, which is then a slice."""
    held = isinstance(context.scene.held_projection, LinearMarginView)
    if held and context.field and not context.field.faithful:
        remark(context, tr("The axes are held still: sides are true again when you let go."))
