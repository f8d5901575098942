package javafx.util;

/** LeetCode has this class of JavaFX, which is no part of a usual JDK. */
public class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    public Pair(K key, V value) {
        super(key, value);
    }
}
