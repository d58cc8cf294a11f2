#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [#hyperplane;은 모든 곳에 점수를 매긴다]
#let idea = [
  점수(score) $f(bold(x))$는 *결정 경계*(decision boundary)에서 0이고, 법선 벡터(normal vector) $theta$가 가리키는 쪽에서 양수,
  반대쪽에서 음수입니다. 그 부호가 예측입니다. $abs(f)$가 클수록 경계에서 멀고 확신도 큽니다.

  #by-dimension(
    [특성이 하나이면 경계는 값 하나, 곧 기준점(threshold)입니다. 보라색이 내 기준점입니다. 마름모 손잡이로 옮겨 보세요.],
    [보라색 선이 내 직선입니다. 마름모 손잡이로 옮기고 둥근 손잡이로 돌려 보세요.],
    [특성이 #dimension;개이면 경계는 #hyperplane;이고, 보라색이 내 #hyperplane;입니다. 2차원 보기에서는 선으로 보입니다.
      마름모 손잡이로 옮기고 둥근 손잡이로 돌려 보세요.],
  )
]
#let reasons = (
  [경계 위의 두 점 $bold(p)$, $bold(q)$를 잡습니다.],
  [두 식을 빼면, $theta$가 경계를 따라가는 모든 방향과 수직임을 알 수 있습니다.],
  [원점에서 $theta$ 방향으로, 점수가 0이 될 때까지 거리 $r$만큼 갑니다.],
).slice(if dimension == 1 { 2 } else { 0 })
#let query(at) = [별은 질의점(query point) #at;입니다. 끌어 보세요.]
#let offset = "원점에서 경계까지:"
#let correct(count, total) = [점 #total;개 중 #count;개가 올바른 쪽에 있습니다.]
#let question = if dimension == 1 [질의점을 기준점에서 멀어지게 옮겨 보세요. 점수가 어떻게 되나요?] else [질의점을 #hyperplane;과 나란히 옮겨 보고, #hyperplane;에서 수직으로 멀어지게도 옮겨 보세요. 점수가 어떻게 되나요?]
#let answer = [#if dimension > 1 [나란히 옮기면 그대로입니다.] $theta$ 방향으로 옮기면 거리 1마다 $norm(theta)$씩 커집니다.]
#let asked = (
  ([$dotted(theta, bold(x))$는 무엇인가요?], [$theta$와 $bold(x)$를 좌표끼리 곱해서 모두 더한 값입니다.]),
  ([$bold(x)$는 왜 굵게 쓰나요?], [굵은 $bold(x)$는 점이고, $bold(x)_1$은 1번 점입니다. 가는 $x_1$은 점의 첫째 좌표, 곧 첫째 *특성*(feature)입니다.]),
) + if dimension == 1 { () } else { (
  ([$theta$는 왜 경계와 수직인가요?],
    [$v$만큼 움직이면 점수는 $dotted(theta, v)$만큼 변합니다. 경계를 따라 움직이면 점수가 그대로이므로
      $dotted(theta, v) = 0$이고, 이것이 바로 수직이라는 뜻입니다.]),
) }
