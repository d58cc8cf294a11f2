#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [두 클래스 사이의 가장 넓은 틈]
#let idea = [
  서포트 벡터 머신은 두 클래스 사이에 가장 넓은 띠가 생기도록 경계를 긋습니다.
  #if soft [띠를 침범한 점에는 침범한 만큼에 $price$를 곱한 비용을 매깁니다.]
  이 띠를 떠받치는 것은 고리로 표시한 점들, 곧 *서포트 벡터*(support vector)뿐입니다.
  #if kernel [띠는 커널이 만드는 $phi(bold(x))$의 공간에서는 곧지만,
    #by-dimension([여기서는 여러 조각으로 나뉠], [여기서는 휘어 보일], [원래 특성의 공간에서는 휠]) 수 있습니다.]

  #if combined [클래스가 셋 이상이면 #if against-rest [각 클래스와 나머지 사이에] else [클래스의 쌍마다] 이런 띠가 하나씩 있습니다.
    캔버스 위에서 살펴볼 문제를 고르면 그 띠가 보입니다.]
  #if dimension <= 2 [클릭해서 점을 찍거나 끌어서 옮겨 보세요.] else [캔버스는 특성 #dimension;개를 한 방향에서 본 모습이고,
    모델은 모든 특성을 씁니다.]
  다음 단계에서 점수 $f$부터 모든 수를 차례로 구합니다.
]
#let reasons = ()
#let how-combined = [함께 결정하는 방법]
#let width = "폭"
#let lifted-width = [이 폭은 캔버스가 아니라 $phi(bold(x))$의 공간에서 잰 값입니다.]
#let support(count, total) = [점 #total;개 중 #count;개가 서포트 벡터입니다. 저마다 가중치인 승수 $lambda$가 있습니다.]
#let question = [고리가 없는 점을 조금 옮겨 보고, 고리가 있는 점도 옮겨 보세요. 무엇이 다른가요? #how-to-drag]
#let answer = [고리가 없는 점은 띠에 닿기 전까지 $theta$를 바꾸지 않습니다. 서포트 벡터를 옮기면 대개 경계가 바로 움직입니다.]
#let asked = ()
