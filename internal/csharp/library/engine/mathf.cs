// The part of Unity's API that games compute with, in this and the files beside it. What is not public is hidden
// from games, but not from the rest of the library. An extern member is given by a Go function under internal/unity,
// or else is unknown. Whatever formulas have too is extern, so that both share one implementation.

using System;

namespace UnityEngine
{
    struct Mathf
    {
        public const float PI = 3.1415927f, Deg2Rad = PI * 2 / 360, Rad2Deg = 57.29578f, Epsilon = float.Epsilon;
        public const float Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;

        public static float Sin(float f) => (float)Math.Sin(f);
        public static float Cos(float f) => (float)Math.Cos(f);
        public static float Tan(float f) => (float)Math.Tan(f);
        public static float Asin(float f) => (float)Math.Asin(f);
        public static float Acos(float f) => (float)Math.Acos(f);
        public static float Atan(float f) => (float)Math.Atan(f);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Pow(float f, float p) => (float)Math.Pow(f, p);
        public static float Exp(float power) => (float)Math.Exp(power);
        public static float Log(float f) => (float)Math.Log(f);
        public static float Log(float f, float p) => (float)Math.Log(f, p);
        public static float Log10(float f) => (float)Math.Log10(f);

        public static float Ceil(float f) => (float)Math.Ceiling((double)f);
        public static float Floor(float f) => (float)Math.Floor((double)f);
        public static float Round(float f) => (float)Math.Round((double)f);
        public static int CeilToInt(float f) => (int)Math.Ceiling((double)f);
        public static int FloorToInt(float f) => (int)Math.Floor((double)f);
        public static int RoundToInt(float f) => (int)Math.Round((double)f);

        public static float Abs(float f) => Math.Abs(f);
        public static int Abs(int value) => Math.Abs(value);
        public static float Sign(float f) => f >= 0 ? 1f : -1f;
        public static float Min(float a, float b) => a < b ? a : b;
        public static int Min(int a, int b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static int Max(int a, int b) => a > b ? a : b;
        public static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
        public static int Clamp(int value, int min, int max) => value < min ? min : value > max ? max : value;

        public static float Min(params float[] values)
        {
            float least = values.Length == 0 ? 0 : values[0];
            foreach (float value in values) least = Min(value, least);
            return least;
        }

        public static int Min(params int[] values)
        {
            int least = values.Length == 0 ? 0 : values[0];
            foreach (int value in values) least = Min(value, least);
            return least;
        }

        public static float Max(params float[] values)
        {
            float greatest = values.Length == 0 ? 0 : values[0];
            foreach (float value in values) greatest = Max(value, greatest);
            return greatest;
        }

        public static int Max(params int[] values)
        {
            int greatest = values.Length == 0 ? 0 : values[0];
            foreach (int value in values) greatest = Max(value, greatest);
            return greatest;
        }

        public static extern float Clamp01(float value);
        public static extern float LerpUnclamped(float a, float b, float t);
        public static extern float InverseLerp(float a, float b, float value);
        public static extern float Repeat(float t, float length);
        public static extern float PingPong(float t, float length);
        public static extern bool Approximately(float a, float b);
        public static float Lerp(float a, float b, float t) => LerpUnclamped(a, b, Clamp01(t));

        public static float SmoothStep(float from, float to, float t)
        {
            float x = Clamp01(t), share = -2f * x * x * x + 3f * x * x;
            return to * share + from * (1f - share);
        }

        public static float MoveTowards(float current, float target, float maxDelta) =>
            Abs(target - current) <= maxDelta ? target : current + Sign(target - current) * maxDelta;

        public static float DeltaAngle(float current, float target)
        {
            float turn = Repeat(target - current, 360f);
            return turn > 180f ? turn - 360f : turn;
        }

        public static float LerpAngle(float a, float b, float t) => a + DeltaAngle(a, b) * Clamp01(t);

        public static float MoveTowardsAngle(float current, float target, float maxDelta)
        {
            float turn = DeltaAngle(current, target);
            return Abs(turn) < maxDelta ? target : MoveTowards(current, current + turn, maxDelta);
        }

        public static bool IsPowerOfTwo(int value) => (value & (value - 1)) == 0;

        public static int NextPowerOfTwo(int value)
        {
            int below = value - 1;
            for (int shift = 1; shift < 32; shift *= 2) below |= below >> shift;
            return below + 1;
        }

        public static int ClosestPowerOfTwo(int value)
        {
            int above = NextPowerOfTwo(value), below = above >> 1;
            return value - below < above - value ? below : above;
        }

        public static extern float PerlinNoise(float x, float y);
        public static extern float PerlinNoise1D(float x);
        public static extern float GammaToLinearSpace(float value);
        public static extern float LinearToGammaSpace(float value);
        public static extern float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = Infinity, float deltaTime = 0);
        public static extern float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = Infinity, float deltaTime = 0);
    }
}
