#import "/kit/words.typ": *
#import "common.typ": lifted-hyperplane as hyperplane

#let title = [$theta$는 점들로 만들어진다]
#let idea = [
  최적해에서는 $theta$와 $theta0$에 대한 $L$의 기울기가 0입니다. 이 *정지 조건*(stationarity)은 두 가지를 요구합니다.
  각 점에 $lambda_i y_i$를 곱한 화살표를 이어 붙이면 $theta$에 닿아야 하고, 두 클래스의 $lambda$ 합이 같아 저울처럼 *균형*을 이뤄야 합니다.
]
#let reasons = (
  [라그랑지안을 전개합니다.],
  [$1/2 dotted(theta, theta)$의 기울기는 $theta$입니다. 전체 기울기를 0으로 놓습니다.],
  [$theta0$는 한 항에만 들어 있습니다.],
)
#let projected = [화살표는 #if printed [그림] else [캔버스]의 평면에 투영한 것입니다. 아래 검사에는 특성 #dimension;개를 모두 씁니다.]
#let matches(value) = [화살표의 끝이 #value;에 닿습니다.]
#let misses(value) = [화살표의 끝이 #value;에 닿지 않습니다.]
#let misses-by(distance) = [화살표의 끝이 $theta$에서 #distance;만큼 떨어져 있습니다.]
#let lifted-note = [화살표는 $theta$를 포함하는 평면에 투영한 것입니다. 검사는 커널로 하므로 모든 방향을 봅니다.]
#let level(sum) = [균형: #sum]
#let tilted(sum) = [기울어짐: #sum]
#let question = [‘직접 맞춰 보기’를 누르세요. #if kernel [배율을 1로 두고] else [최적 #hyperplane;과] 최적 $lambda$를 적용한 뒤 모든 $lambda$를 두 배로 해 보세요. 두 조건 중 어느 것이 유지되나요?]
#let answer = [저울의 균형입니다. 화살표는 이제 $2 theta$에서 끝나므로, 배율도 두 배로 해야 다시 맞습니다.]
#let asked = (
  ([$lambda$는 볼록 껍질과 어떤 관계인가요?],
    [점을 섞는 가중치가 $lambda$에서 나옵니다. #if soft [하드 마진에서] 가장 짧은 다리의 양 끝은 각 클래스를 $lambda$로 가중 평균한 점입니다.
      $u_i$는 $lambda_i$를 그 클래스의 $lambda$ 합으로 나눈 값입니다.]),
  ([scikit-learn의 `dual_coef_`에는 왜 음수가 있나요?],
    [$lambda_i$가 아니라 $lambda_i y_i$를 저장하기 때문입니다. 부호는 클래스이고, 절댓값이 $lambda$입니다.]),
)
