import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;
import leetcode.TreeNode;

/** For each package.function, prints a line of the answers that its Solution gives. */
public class Main {
    public static void main(String[] jobs) throws Exception {
        Scanner in = new Scanner(System.in);
        for (String job : jobs) {
            String[] names = job.split("\\.");
            var constructor = Class.forName(names[0] + ".Solution").getDeclaredConstructor();
            Method entry = Arrays.stream(constructor.getDeclaringClass().getMethods())
                .filter(method -> method.getName().equals(names[1]))
                .findFirst()
                .orElseThrow();
            constructor.setAccessible(true);
            entry.setAccessible(true);
            for (int calls = in.nextInt(); calls > 0; calls--) {
                Object[] args = Arrays.stream(entry.getGenericParameterTypes())
                    .map(type -> read(in, type))
                    .toArray();
                System.out.print(text(entry.invoke(constructor.newInstance(), args)) + "\t");
            }
            System.out.println();
        }
    }

    private static String text(Object answer) {
        if (!(answer instanceof List)) return String.valueOf(answer);
        return String.join(",", ((List<?>) answer).stream().map(Main::text).toArray(String[]::new));
    }

    private static Object read(Scanner in, Type type) {
        if (type == int.class || type == Integer.class) return in.nextInt();
        if (type == char.class) return (char) in.nextInt();
        if (type == String.class) {
            int[] letters = (int[]) read(in, int[].class);
            return new String(letters, 0, letters.length);
        }
        if (type instanceof ParameterizedType listType) {
            List<Object> items = new ArrayList<>();
            for (int count = in.nextInt(); count > 0; count--)
                items.add(read(in, listType.getActualTypeArguments()[0]));
            return items;
        }
        if (type == TreeNode.class) {
            if (in.nextInt() == 0) return null;
            TreeNode node = new TreeNode();
            node.val = in.nextInt();
            node.left = (TreeNode) read(in, type);
            node.right = (TreeNode) read(in, type);
            return node;
        }
        Class<?> item = ((Class<?>) type).getComponentType();
        Object list = Array.newInstance(item, in.nextInt());
        for (int at = 0; at < Array.getLength(list); at++)
            Array.set(list, at, read(in, item));
        return list;
    }
}
