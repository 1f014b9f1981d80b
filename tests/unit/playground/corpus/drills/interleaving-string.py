# right: a set of positions
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        places = {(0, 0)}
        for letter in s3:
            first = {(i + 1, j) for i, j in places if s1[i : i + 1] == letter}
            second = {(i, j + 1) for i, j in places if s2[j : j + 1] == letter}
            places = first | second
        return (len(s1), len(s2)) in places


# wrong: the first word whenever it fits
# first | second => first or second
