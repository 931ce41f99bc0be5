// Feeds a script to a solution's controller. The first argument is its assembly, and driver.ts has
// the rest. It keeps to C# 7, for old SDKs.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;

internal sealed class Driver
{
    private const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private readonly object controller;
    private readonly Func<MethodInfo, object, object[], object> call;
    private readonly Regex thrownTypes;
    private readonly Regex thrownMessages;
    // What the controller prints is no answer, so it is kept apart.
    private readonly StringBuilder printed = new StringBuilder();
    private readonly HashSet<string> advised = new HashSet<string>();

    private Driver(Type type, string thrownTypes, string thrownMessages)
    {
        Console.SetOut(new StringWriter(printed));
        this.thrownTypes = new Regex(thrownTypes);
        this.thrownMessages = new Regex(thrownMessages);
        var caller = type.Assembly.GetType("GamesJudgeCaller").GetMethod("Call");
        call = (Func<MethodInfo, object, object[], object>)caller.CreateDelegate(typeof(Func<MethodInfo, object, object[], object>));
        if (type.GetConstructor(Type.EmptyTypes) == null)
        {
            Advise(type.Name + " has no public constructor without parameters, which the online judge's tests call; add one");
        }
        controller = Create(type, new HashSet<Type>())
            ?? throw new MissingMethodException("cannot create " + type.Name + "; give it a constructor without parameters");
    }

    private static int Main(string[] args)
    {
        if (args[0] == "ready")
        {
            // Formatting a number is what fails where the ICU library is missing.
            Console.WriteLine("ready " + 1.5);
            return 0;
        }
        var solution = Assembly.LoadFrom(Path.GetFullPath(args[0]));
        // Factories look for their classes in the entry assembly. Before .NET 9 it cannot be changed.
        typeof(Assembly).GetMethod("SetEntryAssembly")?.Invoke(null, new object[] { solution });
        try
        {
            return RunScript(solution, args.Skip(1).ToArray());
        }
        catch (Exception crash) when (crash is TargetInvocationException || crash is MissingMethodException)
        {
            var lines = (crash.InnerException ?? crash).ToString().Split('\n');
            var own = lines.Where(line => !Regex.IsMatch(line, @"^ +at (System\.(Reflection|RuntimeMethodHandle)|Driver\.|GamesJudge|InvokeStub)"));
            Console.Error.WriteLine(string.Join("\n", own));
            return 1;
        }
    }

    private static int RunScript(Assembly solution, string[] args)
    {
        var methods = args.Skip(4).Select(command => command.Split(':')).ToDictionary(parts => parts[0], parts => parts[1]);
        var script = Console.In;
        var answers = Console.Out;
        Console.SetIn(TextReader.Null);
        var driver = new Driver(solution.GetTypes().First(type => type.Name == args[0]), args[1], args[2]);
        for (string line; (line = script.ReadLine()) != null;)
        {
            var words = Regex.Split(line.Trim(), @"\s+");
            if (words[0] == args[3])
            {
                break;
            }
            if (methods.TryGetValue(words[0], out string method))
            {
                answers.WriteLine(driver.Answer(method, words.Skip(1).ToArray()));
            }
        }
        return 0;
    }

    // Takes the constructor with the fewest parameters that the solution's other classes can supply.
    private static object Create(Type wanted, HashSet<Type> unfinished)
    {
        foreach (var type in wanted.Assembly.GetTypes().Where(each => !each.IsAbstract && wanted.IsAssignableFrom(each)))
        {
            if (wanted.Assembly == typeof(object).Assembly || !unfinished.Add(type))
            {
                continue;
            }
            try
            {
                foreach (var constructor in type.GetConstructors(Members).OrderBy(each => each.GetParameters().Length))
                {
                    var arguments = constructor.GetParameters().Select(each => Create(each.ParameterType, unfinished)).ToArray();
                    if (!arguments.Contains(null))
                    {
                        return constructor.Invoke(arguments);
                    }
                }
            }
            finally
            {
                unfinished.Remove(type);
            }
        }
        return null;
    }

    private string Answer(string methodName, string[] words)
    {
        var name = char.ToUpperInvariant(methodName[0]) + methodName.Substring(1);
        var method = controller.GetType().GetMethods(Members).FirstOrDefault(each => each.Name == name && ArgumentsFor(each, words) != null)
            ?? throw new MissingMethodException("the controller has no method " + name + " that takes these " + words.Length + " words");
        printed.Clear();
        try
        {
            return Describe(name, call(method, controller, ArgumentsFor(method, words))?.ToString() ?? "");
        }
        catch (TargetInvocationException thrown) when (IsAnswer(thrown.InnerException))
        {
            return thrown.InnerException.Message;
        }
    }

    private bool IsAnswer(Exception thrown)
    {
        // The runtime's own messages are no answers, and a stack trace tells the student more.
        if (Regex.IsMatch(thrown.Message, "^(Object reference not set|Index was |Sequence contains|The given key|Unable to cast|Attempted to divide)"))
        {
            return false;
        }
        for (var type = thrown.GetType(); type != null; type = type.BaseType)
        {
            if (thrownTypes.IsMatch(type.Name))
            {
                return true;
            }
        }
        return false;
    }

    // Null unless the words fit. An array at the end takes any number of them.
    private static object[] ArgumentsFor(MethodInfo method, string[] words)
    {
        var types = method.GetParameters().Select(each => each.ParameterType).ToArray();
        var takesRest = types.LastOrDefault() == typeof(string[]);
        var single = takesRest ? types.Length - 1 : types.Length;
        if (takesRest ? words.Length < single : words.Length != single)
        {
            return null;
        }
        try
        {
            var arguments = words.Take(single).Select((word, at) => Convert.ChangeType(word, types[at], CultureInfo.InvariantCulture)).ToList();
            if (takesRest)
            {
                arguments.Add(words.Skip(single).ToArray());
            }
            return arguments.ToArray();
        }
        catch (Exception unfit) when (unfit is FormatException || unfit is InvalidCastException || unfit is OverflowException)
        {
            return null;
        }
    }

    private string Describe(string method, string text)
    {
        var shown = printed.ToString().Trim();
        if (thrownMessages.IsMatch(text))
        {
            return "(returned, not thrown) " + text;
        }
        if (thrownMessages.IsMatch(shown))
        {
            return "(printed, not thrown) " + shown;
        }
        if (text == "" && shown != "")
        {
            return "(printed, not returned) " + shown;
        }
        var trimmed = text.TrimEnd('\r', '\n');
        if (trimmed != text)
        {
            Advise(method + "() returns text that ends in a line break, which the online judge's tests may not expect; TrimEnd() it");
        }
        return trimmed;
    }

    private void Advise(string message)
    {
        if (advised.Add(message))
        {
            Console.Error.WriteLine("games-judge advice: " + message);
        }
    }
}
