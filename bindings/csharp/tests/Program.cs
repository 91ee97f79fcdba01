// Runs each public static method of the test classes. A test framework would need NuGet, which the
// package does not. `.ci/bindings` runs this among the fixtures.
using System.Reflection;

var tests = new[] { typeof(ConformanceTests), typeof(LevelTests), typeof(SessionTests) }
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));
foreach (var test in tests)
{
    Console.WriteLine(test.Name);
    test.CreateDelegate<Action>()();
}
