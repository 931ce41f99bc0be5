package gamesjudge;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Just enough JSON for the helpers' answers, all in ASCII. */
final class Json {
    /** From keys and values in turn. */
    static Map<String, Object> object(Object... fields) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int at = 0; at < fields.length; at += 2) {
            object.put((String) fields[at], fields[at + 1]);
        }
        return object;
    }

    static String write(Object value) {
        if (value instanceof Map) {
            StringJoiner fields = new StringJoiner(",", "{", "}");
            for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
                fields.add(write(field.getKey()) + ":" + write(field.getValue()));
            }
            return fields.toString();
        }
        if (value instanceof Collection) {
            StringJoiner items = new StringJoiner(",", "[", "]");
            for (Object item : (Collection<?>) value) {
                items.add(write(item));
            }
            return items.toString();
        }
        return value instanceof String ? quote((String) value) : String.valueOf(value);
    }

    private static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            boolean isPlain = each >= ' ' && each <= '~' && each != '"' && each != '\\';
            if (isPlain) {
                quoted.append(each);
            } else {
                quoted.append(String.format("\\u%04x", (int) each));
            }
        }
        return quoted.append('"').toString();
    }
}
