package gamesjudge;

/** A program that is known to be right, for trying the machine's Java. */
public final class Ready {
    public static void main(String[] args) {
        System.out.println("ready " + System.getProperty("java.specification.version"));
    }
}
