# right: one row, from the end
class Solution:
    def calculateMinimumHP(self, dungeon: List[List[int]]) -> int:
        need = [inf] * (len(dungeon[0]) - 1) + [1, inf]
        for row in reversed(dungeon):
            for j in reversed(range(len(row))):
                need[j] = max(1, min(need[j], need[j + 1]) - row[j])
        return need[0]


# wrong: health may fall to 0
# max(1, min => max(0, min
