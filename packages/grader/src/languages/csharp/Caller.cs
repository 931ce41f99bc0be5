// Compiled with the solution. A controller that asks for the calling assembly then gets its own,
// as it does under the course's tests.
internal static class GamesJudgeCaller
{
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoOptimization)]
    public static object Call(System.Reflection.MethodInfo method, object target, object[] arguments)
    {
        return method.Invoke(target, arguments);
    }
}
