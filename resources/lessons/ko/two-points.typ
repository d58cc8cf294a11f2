#import "/kit/words.typ": *
#import "common.typ": how-to-drag

#let title = [점 두 개는 미분 한 번으로]
#let idea = [
  클래스마다 한 점씩, $bold(x)^+$와 $bold(x)^-$만 남겨 봅시다.
  두 $lambda$는 균형을 이뤄야 하므로 미지수는 하나이고, 쌍대 문제의 목적 함수 $D$는 포물선이 됩니다. 점을 끌면서 그 꼭짓점을 보세요.
  #if soft [꼭짓점이 $C$ 너머에 있으면 $lambda$는 $C$에서 멈춥니다.] #how-to-drag
]
#let reasons = (
  [균형 조건 $sum_i lambda_i y_i = 0$에 항이 둘뿐입니다.],
  [$theta$와 $sum_i lambda_i$도 마찬가지입니다.],
  ..if kernel { ([거리의 제곱은 커널로 구합니다.],) },
  [꼭짓점에서는 기울기가 0입니다.],
  if soft [$lambda$에 대해 풉니다. 상한은 넘을 수 없습니다.] else [$lambda$에 대해 풉니다. 두 점이 가까울수록 커집니다.],
)
#let optimum = [전체 문제의 최적값]
#let whole(count) = if count == 2 [다른 점이 없으므로 이것이 전체 문제의 답입니다.] else [나머지
  점이 모두 $y f(bold(x)) >= 1$이므로, 점 #count;개 전체의 답이기도 합니다.]
#let partial(n, margin) = [전체 문제의 답은 아닙니다. #n;번 점에서 #margin, 곧 1보다 작습니다.]
#let unbounded(a, b) = [클래스가 다른 #a;번 점과 #b;번 점이 #if kernel [$phi$의 공간에서] 같은 자리에 있습니다.
  그러면 $D = 2 lambda$에 최댓값이 없으므로 해도 없습니다.]
#let smaller = [여기서 $C$는 두 점의 상한 중 작은 쪽입니다.]
#let choose = [캔버스 아래 표는 전체 문제의 답입니다. 다른 쌍을 보려면 점 하나를, 또는 클래스마다 하나씩 선택하세요.]
#let question = [두 점을 더 가까이 옮겨 보세요. $lambda$는 어떻게 되나요?]
#let answer = [커집니다. #if soft [$C$에 막히지 않는 한,] #if kernel [$phi$의 공간에서] 거리가 절반이 되면 네 배가 됩니다.
  더 짧은 거리에서 점수가 $-1$부터 $+1$까지 올라야 하기 때문입니다.]
#let asked = (
  ([가장 가까운 쌍이 언제나 답인가요?],
    [아닙니다. 그 쌍이 만든 띠의 안쪽이나 반대편에 다른 점이 없을 때만 답입니다. 그렇지 않으면 다른 점의 $lambda$도 필요합니다.]),
)
