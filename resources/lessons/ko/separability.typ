#import "/kit/words.typ": *
#import "common.typ": hyperplane

#let title = [해는 언제 존재할까?]
#let idea = [
  클래스마다 #by-dimension([최솟값에서 최댓값까지의 구간이], [고무줄을 둘러 만든 도형이], [#dimension;차원에서 팽팽하게 감싼 도형이])
  *볼록 껍질*(convex hull)입니다. 두 껍질이 만나지 않을 때, 그리고 그때에만
  선형 분리 가능(linearly separable)합니다. 두 껍질을 잇는 가장 짧은 다리의 길이가 띠의 폭이고, 다리의 양 끝 $bold(p)^plus.minus$는
  각 클래스의 점을 합이 1인 가중치 $u_i >= 0$로 섞은 점입니다.
]
#let reasons = (
  [$bold(p)$가 두 껍질 모두에 있다고 합시다. 합이 1인 가중치 $u_i >= 0$로 각 클래스를 섞은 점입니다.],
  [섞은 점의 점수는 점수를 섞은 것과 같고, 이 점수들은 모두 $+1$ 이상입니다.],
  [그런데 이 점수들은 모두 $-1$ 이하입니다. 둘 다 만족하는 $f$는 없습니다.],
)
#let same = [두 클래스를 각각 섞은 결과가 같은 점이므로, 어떤 #hyperplane;으로도 두 클래스를 가를 수 없습니다.]
#let projected = [캔버스에는 껍질을 투영해 그립니다. 껍질이 만나지 않아도 겹쳐 보일 수 있습니다.]
#let question = [점 하나를 다른 클래스의 껍질 쪽으로 끌어 보세요. 두 껍질이 만나기 직전에 $norm(theta)$는 어떻게 되나요?]
#let answer = [다리가 한없이 짧아지므로 $norm(theta) = 2\/"폭"$은 한없이 커집니다. 껍질이 닿으면 해가 없으며,
  이때는 소프트 마진(soft margin)이나 커널(kernel)을 씁니다.]
#let asked = ()
