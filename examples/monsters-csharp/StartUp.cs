using System;

public static class StartUp
{
    public static void Main()
    {
        var controller = new ManagerController();
        for (string line; (line = Console.ReadLine()) != null && line != "Exit";)
        {
            try
            {
                Console.WriteLine(Run(controller, line.Split(' ')));
            }
            catch (ArgumentException broken)
            {
                Console.WriteLine(broken.Message);
            }
        }
    }

    private static string Run(ManagerController controller, string[] words)
    {
        switch (words[0])
        {
            case "AddPlayer":
                return controller.AddPlayer(words[1], words[2]);
            case "AddCard":
                return controller.AddCard(words[1], words[2]);
            case "AddPlayerCard":
                return controller.AddPlayerCard(words[1], words[2]);
            case "Fight":
                return controller.Fight(words[1], words[2]);
            default:
                return controller.Report();
        }
    }
}
