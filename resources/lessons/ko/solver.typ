#import "/kit/words.typ": *

#let title = [솔버가 푸는 과정 보기]
#let idea = [
  모든 $lambda$를 0으로 두고 시작합니다. KKT 조건을 가장 크게 어긴 점을 찾아, 그 점이 조건을 만족하거나 어떤 $lambda$가 한계에
  닿을 때까지 그 점의 $lambda$를 움직입니다. 이런 *피벗*(pivot)을 거듭하며 쌍대 목적 함수를 올립니다.
  곧바로 한계에 막히면 값은 그대로입니다.
]
#let slope = "기울기"
#let reasons = (
  [$lambda_i$를 올리면서, 마진 위의 점들은 계속 마진 위에 있도록 맞춥니다. 이때 $D$의 기울기입니다.],
  [그러므로 자기 평면에 못 미친 점은 더 세게 밀어야 합니다.],
  [마진 밖에 있는 점은 힘을 빼야 합니다.],
  [움직이려는 점이 없으면 KKT 조건이 성립하고, 쌍대 간극이 사라집니다.],
)
#let optimum = [최적값]
#let pivots = [피벗]
#let start = [모든 $lambda$가 0이므로 $theta = 0$이고, 아직 경계가 없습니다.]
#let short(n, margin) = [#n;번 점은 1에 못 미쳤으므로(#margin) $lambda$를 올려 봅니다.]
#let clear(n, margin) = [#n;번 점은 마진 밖에 있는데(#margin) $lambda > 0$이므로 $lambda$를 내려 봅니다.]
#let freed = [이제 마진 위에 놓였고, 그 자리에 붙들어 둡니다.]
#let bounded(name, bound) = [#name 값이 #bound;에서 막혀 그 점을 놓아 줍니다.]
#let table = [표에는 계속 최종 해가 나옵니다.]
#let done(k) = [피벗 #k;회 만에 KKT 조건을 어기는 점이 없어졌습니다. 이것이 최적해입니다.]
#let question = [재생을 눌러 보세요. 한번 서포트 벡터가 된 점은 끝까지 서포트 벡터일까요?]
#let answer = [아닙니다. 나중에 들어온 점이 그 역할을 넘겨받으면 $lambda$가 다시 0이 됩니다. 그래도 쌍대 목적 함수는 결코 줄지 않습니다.]
#let asked = (
  ([점을 끌 때마다 0에서 시작하나요?], [아닙니다. 직전의 해에서 시작하므로 보통 피벗 몇 번이면 끝납니다.
    큰 문제에서는 다음 단계의 SMO나 cvxopt가 첫 추정값을 줍니다.]),
)
