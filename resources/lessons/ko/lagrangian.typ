#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [라그랑지안: 제약마다 가격을 매긴다]
#let idea = [
  제약 조건마다 가격 $lambda_i$, 곧 *라그랑주 승수*(Lagrange multiplier)를 매기고 그 벌금을 목적 함수에 더한 $L$이 *라그랑지안*(Lagrangian)입니다.
  이제 둘이 겨룹니다. 나는 #hyperplane;을 골라 $L$을 줄이고, 상대는 $lambda$를 골라 키웁니다.
  #if soft [가격의 상한이 $price$이므로 마진 안의 점에는 $price xi_i$의 비용이 듭니다.] else [조건을 어기면 상대가 $L$을 무한대로 보냅니다.]
]
#let reasons = (
  [비활성인 조건은 항이 음수이므로, 상대는 $lambda_i = 0$을 고릅니다.],
  [활성인 조건은 $lambda_i$가 얼마든 항이 0입니다.],
  if soft [위반한 조건은 항이 양수이므로, 상대는 $lambda_i$를 상한까지 올립니다.] else [위반한 조건은 항이 양수이므로, 상대는 $lambda_i$를 끝없이 올립니다.],
  if soft [따라서 이 게임은 원문제와 같습니다.] else [따라서 이 게임은 원문제와 같고, 어떤 점도 띠 안에 남지 않습니다.],
)
#let kinds = (slack: [비활성], tight: [활성], violated: if soft [부족] else [위반])
#let unbounded = [위반한 조건이 있습니다. 그 $lambda$를 올리면 $L$이 한없이 커집니다.]
#let question = [상대가 되어 보세요. 내 띠 바깥에 있는 점의 $lambda$를 얼마로 해야 $L$이 가장 커지나요?]
#let answer = [0입니다. 괄호 안의 $1 - y_i f(bold(x)_i)$가 음수여서 $lambda$를 올릴수록 $L$이 작아집니다. 대부분의 점이 $lambda = 0$이 되는 이유입니다.]
#let asked = ()
