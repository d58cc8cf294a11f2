"""What the canvas shows of three or more features, in words under the axes."""

from svmgui.geometry.margin_view import KernelMarginView, LinearMarginView, PrincipalView
from svmgui.geometry.projection import FeaturePair, NumberLine
from svmgui.geometry.turned_view import TurnedView
from svmgui.lesson.scene import Scene
from svmgui.models import messages
from svmgui.text.language import tr
from svmgui.text.number_format import coordinate
from svmgui.ui.canvas.context import PaintContext
from svmgui.ui.canvas.layers import comparisons
from svmgui.ui.canvas.painter import Text
from svmgui.view.palette import INK, MUTED, PAPER
from svmgui.view.view import Overlay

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
            return tr("signed distance f(x)/‖θ‖"), tr(
                "toward the widest {hyperplane}'s θ", hyperplane=scene.hyperplane
            )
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
        case PrincipalView() | TurnedView() if scene.combined:
            return tr(
                "A flat picture of {n} features cannot hold every boundary, so none is drawn. "
                "Put one problem in focus to see its own.",
                n=count,
            )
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


def _remark(context: PaintContext) -> str:
    """What this view cannot show of this step, or shows only as a slice."""
    scene, projection, fields = context.scene, context.scene.projection, context.fields.values()
    if isinstance(projection, LinearMarginView) and any(f and not f.faithful for f in fields):
        if scene.held_projection:
            return tr("The axes are held still: sides are true again when you let go.")
        return tr("The dotted lines are a slice: a point may seem to be on the wrong side of them.")
    if left_out := comparisons.remark(scene):
        return left_out
    if not context.on_screen:
        return ""
    if isinstance(projection, TurnedView) and scene.student_line:
        return tr(
            "To move your {hyperplane}, choose the margin view or two features.",
            hyperplane=scene.hyperplane,
        )
    if None in fields and scene.selected:
        if scene.shows(Overlay.BUMP) and len(fields) > 1:
            return tr("Choose two features to see the selected point's bump.")
        if scene.shows(Overlay.GHOST) and isinstance(projection, KernelMarginView):
            return tr("Choose two features to see the boundary without the selection.")
    return ""


def remark(context: PaintContext) -> None:
    """A line in the corner of the plot. It comes after the layers whose contours it is about."""
    if words := _remark(context):
        rect = context.viewport.rect
        text = Text(words, MUTED, 12).elided(rect.width() - 16)
        ground = rect.adjusted(4, rect.height() - 22, text.extent[0] + 12 - rect.width(), -4)
        context.painter.card(ground, PAPER, None)
        context.painter.text(text, (rect.left() + 8, rect.bottom() - 13), align=0)
