#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let disc = by-dimension("구간", "원", "공")
#let title = [많은 #hyperplane; 중 가장 안전한 것은?]
#let idea = [
  두 클래스를 가르는 #if dimension <= 3 [#hyperplane;, 곧] 분리 초평면(separating hyperplane)은 하나라도 있으면 A, B, C처럼 무수히 많습니다. 하지만 측정값은 흔들리고,
  새 점은 기존 점과 조금 다른 곳에 찍힙니다. 점마다 잡음 #disc;을 키워 보세요. 점에 가장 #if dimension == 1 [가까운] else [가까이 지나는] #hyperplane;이 먼저 닿습니다.
  그 최소 거리가 #hyperplane;의 *마진*(margin)입니다.
]
#let reasons = ()
#let margin = "마진"
#let distance = [$bold(x)_i$#("에서 " + hyperplane + "까지의 거리")]
#let line(name) = [#hyperplane; #name]
#let names = (mine: [내 #hyperplane;], widest: [최대 마진 #hyperplane;])
#let (hit, safe) = ([닿음], [안전])
#let not-separating = [내 #hyperplane;이 아직 두 클래스를 분리하지 못합니다.]
#let percent(share) = [내 #hyperplane;의 마진은 최대 마진의 #strong[#share%]입니다.]
#let question = [내 #hyperplane;을 100%에 최대한 가깝게 맞춘 뒤 최대 마진 #hyperplane;을 확인해 보세요. 어느 클래스의 #disc;이 먼저 닿나요?]
#let answer = [양쪽 클래스의 #disc;이 동시에 닿습니다. 한쪽이 더 가깝다면 그쪽에서 물러나 마진을 더 키울 수 있기 때문입니다.]
#let asked = (
  ([마진이 가장 넓으면 새 데이터에서도 가장 좋은가요?],
    [항상 그렇지는 않습니다. 마진이 넓으면 점이 조금 흔들려도 예측이 바뀌지 않아 새 데이터도 잘 맞히는 경향이 있습니다.
      테스트 오류율이 가장 작다는 보장은 아닙니다.]),
)
