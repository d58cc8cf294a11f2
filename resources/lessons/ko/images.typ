#import "/kit/words.typ": *

#let support(shown, count) = [서포트 벡터 #count;개 중 #if combined [클래스마다 가장 많이 쓰인] else [$lambda$가 큰] #shown;개]
#let weights(plus, minus) = [$theta$에는 픽셀마다 가중치가 있습니다. 그 자리의 잉크는 색에 따라 #plus 또는 #minus 쪽으로 점수를 밉니다.]
#let standardised = [가중치는 표준화한 픽셀 값에 곱해집니다.]
#let no-theta = [커널을 쓰면 $theta$에 픽셀별 가중치가 없습니다.]
#let focus = [그림 위에서 문제를 하나 고르면 그 문제의 #if kernel [서포트 벡터를] else [서포트 벡터와 $theta$를] 볼 수 있습니다.]
#let unused = [작은 점으로 표시한 픽셀은 모델이 쓰지 않습니다.]
