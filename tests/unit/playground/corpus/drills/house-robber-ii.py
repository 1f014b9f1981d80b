# right: two streets, with two variables
class Solution:
    def rob(self, nums: List[int]) -> int:
        def street(houses):
            older = last = 0
            for money in houses:
                older, last = last, max(last, older + money)
            return last

        return max(nums[0], street(nums[1:]), street(nums[:-1]))


# wrong: no case for one house
# max(nums[0], street => max(street
