// Uses two exports as a game would, with their static types.
using System;
using System.Linq;
using Export1;
using File = System.IO.File;
using Path = System.IO.Path;

namespace Godot
{
    static class GD
    {
        public static void Print(object? what) => Console.WriteLine(what);
    }

    static class FileAccess
    {
        public static string GetFileAsString(string path) => File.Exists(path) ? File.ReadAllText(path) : "";
    }
}

namespace Tests
{
    static class Use
    {
        public static void Run(string soldier, string awkward)
        {
            var reads = 0;
            var data = new GameData(path =>
            {
                reads++;
                return File.ReadAllText(Path.Combine(awkward, path));
            });
            Health full = data.Asset("Assets/Full.asset")!.Find<Health>()!;
            Console.WriteLine($"reads {reads}");
            Health half = full.Next!.Value!;
            Console.WriteLine($"{half.HealthValue} {ReferenceEquals(half.Next!.Value, full)}, reads {reads}");
            Console.WriteLine(data.All<Odder>()[0] with { Inherited = 3 });
            foreach (var other in half.Others)
            {
                Console.WriteLine(other == null ? "none" : other.Unresolved);
            }
            foreach (var gun in full.Prefab!.FindAll<Gun>())
            {
                Console.WriteLine($"{gun.UnityName} {gun.Number} active {gun.UnityActive} enabled {gun.UnityEnabled}");
            }
            Console.WriteLine($"{data.All<Gun>()[0].Number} {full.Prefab.Find<Gun>("Holster/Spare")!.Number} {data.Asset(full.Prefab.Guid!)}");
            var game = data.All<GameDataData>().Single();
            Console.WriteLine($"{game.Mode} {(ulong)game.Big} {game.Letter} {game.Rows[1].Roll == null} {string.Join(" ", game.Unresolved.Keys.Order())}");
            Console.WriteLine(data.AllTable[0].Unresolved[nameof(AllRecord.Tint)]);
            Fail(() => data.AllTable["twin"]);
            Fail(() => data.AllTable["nobody"]);

            var weapons = File.ReadAllText(Path.Combine(soldier, "tables/weapons.json"));
            foreach (var text in new[]
            {
                "", weapons[..200], weapons.Replace("\"format_version\": 1", "\"format_version\": 2"), weapons.Replace("\"damage\": 10", "\"damage\": null"),
            })
            {
                Fail(() => new Unity2Data.GameData(_ => text).Weapons);
            }
        }

        static void Fail(Func<object> read)
        {
            try
            {
                Console.WriteLine($"no exception, but {read()}");
            }
            catch (Exception e)
            {
                Console.WriteLine($"{e.GetType().Name}: {e.Message}");
            }
        }
    }
}
