// All that a file of words needs.
#import "setting.typ": *
#import "numerals.typ": *
#import "vectors.typ": *
