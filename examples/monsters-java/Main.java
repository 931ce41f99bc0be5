import core.ManagerControllerImpl;
import core.interfaces.ManagerController;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        ManagerController controller = new ManagerControllerImpl();
        while (scanner.hasNextLine()) {
            String[] words = scanner.nextLine().split("\\s+");
            if (words[0].equals("Exit")) {
                break;
            }
            try {
                System.out.println(run(controller, words));
            } catch (IllegalArgumentException broken) {
                System.out.println(broken.getMessage());
            }
        }
    }

    private static String run(ManagerController controller, String[] words) {
        switch (words[0]) {
            case "AddPlayer":
                return controller.addPlayer(words[1], words[2]);
            case "AddCard":
                return controller.addCard(words[1], words[2]);
            case "AddPlayerCard":
                return controller.addPlayerCard(words[1], words[2]);
            case "Fight":
                return controller.fight(words[1], words[2]);
            case "Report":
                return controller.report();
            default:
                throw new IllegalStateException("Unknown command " + words[0]);
        }
    }
}
