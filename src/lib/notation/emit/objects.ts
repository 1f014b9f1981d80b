// LeetCode gives some inputs as objects. A program first turns each into the lists that its text uses.

/** As Java names them. A `char[][]` needs no turning: it only says that its texts are letters. */
export const OBJECTS = ['TreeNode', 'List<String>', 'List<List<Integer>>', 'char[][]'] as const;
export type ObjectKind = (typeof OBJECTS)[number];

/** By language: the function `numbered`, which numbers a tree's nodes as values/tree.ts does. */
export const NUMBERED = {
  py: `def numbered(root):
    order, waiting = [], [root]
    while waiting:
        node = waiting.pop()
        if node:
            order.append(node)
            waiting += [node.left, node.right]
    number = {None: 0}
    val, left, right = [0], [0], [0]
    for node in reversed(order):
        number[node] = len(val)
        val.append(node.val)
        left.append(number[node.left])
        right.append(number[node.right])
    return val, left, right`,

  java: `private static int[][] numbered(TreeNode root) {
    List<TreeNode> order = new ArrayList<>(), waiting = new ArrayList<>();
    waiting.add(root);
    while (!waiting.isEmpty()) {
        TreeNode node = waiting.remove(waiting.size() - 1);
        if (node == null) continue;
        order.add(node);
        waiting.add(node.left);
        waiting.add(node.right);
    }
    Map<TreeNode, Integer> number = new HashMap<>();
    int[][] lists = new int[3][order.size() + 1];
    for (int at = 1; at <= order.size(); at++) {
        TreeNode node = order.get(order.size() - at);
        number.put(node, at);
        lists[0][at] = node.val;
        lists[1][at] = number.getOrDefault(node.left, 0);
        lists[2][at] = number.getOrDefault(node.right, 0);
    }
    return lists;
}`,

  cpp: `vector<vector<int>> numbered(TreeNode* root) {
    vector<TreeNode*> order, waiting{root};
    while (!waiting.empty()) {
        TreeNode* node = waiting.back();
        waiting.pop_back();
        if (!node) continue;
        order.push_back(node);
        waiting.insert(waiting.end(), {node->left, node->right});
    }
    map<TreeNode*, int> number{{nullptr, 0}};
    vector<vector<int>> lists(3, vector<int>(1, 0));
    for (; !order.empty(); order.pop_back()) {
        TreeNode* node = order.back();
        number[node] = (int) lists[0].size();
        lists[0].push_back(node->val);
        lists[1].push_back(number[node->left]);
        lists[2].push_back(number[node->right]);
    }
    return lists;
}`,

  ts: `function numbered(root: TreeNode | null): number[][] {
    const order: TreeNode[] = [];
    const waiting = [root];
    while (waiting.length > 0) {
        const node = waiting.pop();
        if (!node) continue;
        order.push(node);
        waiting.push(node.left, node.right);
    }
    const number = new Map<TreeNode | null, number>();
    const [val, left, right] = [[0], [0], [0]];
    for (const node of order.reverse()) {
        number.set(node, val.length);
        val.push(node.val);
        left.push(number.get(node.left) ?? 0);
        right.push(number.get(node.right) ?? 0);
    }
    return [val, left, right];
}`,
};
