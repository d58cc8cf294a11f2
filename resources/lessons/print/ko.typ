#import "/kit/words.typ": *

#let handout = "원문제에서 예측까지"
#let by-hand = "손으로 푼 풀이"
#let setting(count, margin, kernel) = [점 #count;개 · #margin · #kernel]
#let (hard, soft-with, linear) = ([하드 마진], price => [소프트 마진, #price], [선형 커널])
#let numbers = [이 점들로 계산하면]
#let more-rows(count) = [나머지 #count;개는 생략했습니다.]
#let more-columns(count) = [특성 #dimension;개 중 #count;개는 줄임표로 줄였습니다. 계산에는 모두 썼습니다.]
#let status = [KKT 상태]
#let figure = "점들과, 해가 있을 때의 결정 경계"
