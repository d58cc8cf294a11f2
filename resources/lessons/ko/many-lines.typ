#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let disc = by-dimension("구간", "원", "공")
#let title = [많은 #hyperplane; 중 가장 안전한 것은?]
#let idea = if soft or kernel [
  #if soft [#if kernel [$C$를 바꾸며] else [내 #hyperplane;을 움직이며] 막대를 비교해 보세요.] else [잡음을 키워 어느 #hyperplane;이 먼저 닿는지 보세요.]
  A, B, C처럼 쓸 만한 #hyperplane;은 많지만, 측정값은 흔들리므로 점에서 가장 먼 것이 가장 안전합니다.
  그 거리가 #box[*마진*(margin)입니다.] #if soft [틀리는 것을 허용할 때는 한 점이 아니라 가장 가까운 몇 점의 평균 거리로 재고,
  반대편에 있는 점의 거리는 음수로 칩니다.]
] else [
  두 클래스를 가르는 #if dimension <= 3 [#hyperplane;, 곧] 분리 초평면(separating hyperplane)은 하나라도 있으면 A, B, C처럼 무수히 많습니다. 하지만 측정값은 흔들리고,
  새 점은 기존 점과 조금 다른 곳에 찍힙니다. 잡음을 올려 점 둘레의 #disc;을 키워 보세요. 점에 가장 #if dimension == 1 [가까운] else [가까이 지나는] #hyperplane;이 먼저 닿습니다.
  그 최소 거리가 #hyperplane;의 *마진*(margin)입니다.
]
#let reasons = ()
#let margin = "마진"
#let distance = [$lifted(bold(x)_i)$#("에서 " + hyperplane + "까지의 거리")]
#let line(name) = [#hyperplane; #name]
#let names = (mine: [내 #hyperplane;], widest: [최대 마진 #hyperplane;])
#let (hit, safe) = ([닿음], [안전])
#let not-separating = [내 #hyperplane;이 아직 두 클래스를 분리하지 못합니다.]
#let mean = "가까운 몇 점의 평균"
#let nearest(count) = [지금의 $C$에서는 가장 가까운 점 #count;개의 평균입니다. #if weighted [각 점은 클래스의 가중치만큼 셉니다.]]
#let too-many-wrong = [내 #hyperplane;에 가까운 점들이 평균적으로 반대편에 있습니다.]
#let lifted-note = [커널을 쓰면 거리와 잡음을 $phi(bold(x))$의 공간에서 잽니다. 이 곡선들은 그 공간에서 평평합니다.]
#let percent(share) = [내 #hyperplane;의 마진은 최대 마진의 #strong[#share%]입니다.]
#let question = if soft [$C$를 낮춰 보세요. 마진을 잴 때 세는 점이 늘어나나요, 줄어드나요?] else if kernel [잡음을
  천천히 키워 보세요. 어느 #hyperplane;이 마지막에 닿나요?] else [내 #hyperplane;을 100%에 최대한 가깝게 맞춘 뒤 최대 마진 #hyperplane;을 확인해 보세요. 어느 클래스의 #disc;이 먼저 닿나요?]
#let answer = if soft [늘어나거나 그대로입니다. 틀리는 비용이 싸져서 가장 가까운 점 하나의 영향이 줄어듭니다.] else if kernel [마진이
  가장 넓은 것입니다. SVM이 찾는 것이 바로 이것입니다.] else [양쪽 클래스의 #disc;이 동시에 닿습니다. 한쪽이 더 가깝다면 그쪽에서 물러나 마진을 더 키울 수 있기 때문입니다.]
#let asked = (
  ([마진이 가장 넓으면 새 데이터에서도 가장 좋은가요?],
    [항상 그렇지는 않습니다. 마진이 넓으면 점이 조금 흔들려도 예측이 바뀌지 않아 새 데이터도 잘 맞히는 경향이 있습니다.
      테스트 오류율이 가장 작다는 보장은 아닙니다.]),
)
