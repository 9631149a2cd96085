// The part of Unity's API that games compute with, in this and the files beside it. Access is not checked in the
// library, so `public` on a field only says that Unity stores it. An extern member is given by a Go function under
// internal/unity, or else is unknown. Whatever formulas have too is extern, so that both share one implementation.

using System;

namespace UnityEngine
{
    struct Mathf
    {
        const float PI = 3.1415927f, Deg2Rad = PI * 2 / 360, Rad2Deg = 57.29578f, Epsilon = float.Epsilon;
        const float Infinity = float.PositiveInfinity, NegativeInfinity = float.NegativeInfinity;

        static float Sin(float f) => (float)Math.Sin(f);
        static float Cos(float f) => (float)Math.Cos(f);
        static float Tan(float f) => (float)Math.Tan(f);
        static float Asin(float f) => (float)Math.Asin(f);
        static float Acos(float f) => (float)Math.Acos(f);
        static float Atan(float f) => (float)Math.Atan(f);
        static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        static float Sqrt(float f) => (float)Math.Sqrt(f);
        static float Pow(float f, float p) => (float)Math.Pow(f, p);
        static float Exp(float power) => (float)Math.Exp(power);
        static float Log(float f) => (float)Math.Log(f);
        static float Log(float f, float p) => (float)Math.Log(f, p);
        static float Log10(float f) => (float)Math.Log10(f);

        static float Ceil(float f) => (float)Math.Ceiling((double)f);
        static float Floor(float f) => (float)Math.Floor((double)f);
        static float Round(float f) => (float)Math.Round((double)f);
        static int CeilToInt(float f) => (int)Math.Ceiling((double)f);
        static int FloorToInt(float f) => (int)Math.Floor((double)f);
        static int RoundToInt(float f) => (int)Math.Round((double)f);

        static float Abs(float f) => Math.Abs(f);
        static int Abs(int value) => Math.Abs(value);
        static float Sign(float f) => f >= 0 ? 1f : -1f;
        static float Min(float a, float b) => a < b ? a : b;
        static int Min(int a, int b) => a < b ? a : b;
        static float Max(float a, float b) => a > b ? a : b;
        static int Max(int a, int b) => a > b ? a : b;
        static float Clamp(float value, float min, float max) => value < min ? min : value > max ? max : value;
        static int Clamp(int value, int min, int max) => value < min ? min : value > max ? max : value;

        static float Min(params float[] values)
        {
            float least = values.Length == 0 ? 0 : values[0];
            foreach (float value in values) least = Min(value, least);
            return least;
        }

        static int Min(params int[] values)
        {
            int least = values.Length == 0 ? 0 : values[0];
            foreach (int value in values) least = Min(value, least);
            return least;
        }

        static float Max(params float[] values)
        {
            float greatest = values.Length == 0 ? 0 : values[0];
            foreach (float value in values) greatest = Max(value, greatest);
            return greatest;
        }

        static int Max(params int[] values)
        {
            int greatest = values.Length == 0 ? 0 : values[0];
            foreach (int value in values) greatest = Max(value, greatest);
            return greatest;
        }

        static extern float Clamp01(float value);
        static extern float LerpUnclamped(float a, float b, float t);
        static extern float InverseLerp(float a, float b, float value);
        static extern float Repeat(float t, float length);
        static extern float PingPong(float t, float length);
        static extern bool Approximately(float a, float b);
        static float Lerp(float a, float b, float t) => LerpUnclamped(a, b, Clamp01(t));

        static float SmoothStep(float from, float to, float t)
        {
            float x = Clamp01(t), share = -2f * x * x * x + 3f * x * x;
            return to * share + from * (1f - share);
        }

        static float MoveTowards(float current, float target, float maxDelta) =>
            Abs(target - current) <= maxDelta ? target : current + Sign(target - current) * maxDelta;

        static float DeltaAngle(float current, float target)
        {
            float turn = Repeat(target - current, 360f);
            return turn > 180f ? turn - 360f : turn;
        }

        static float LerpAngle(float a, float b, float t) => a + DeltaAngle(a, b) * Clamp01(t);

        static float MoveTowardsAngle(float current, float target, float maxDelta)
        {
            float turn = DeltaAngle(current, target);
            return Abs(turn) < maxDelta ? target : MoveTowards(current, current + turn, maxDelta);
        }

        static bool IsPowerOfTwo(int value) => (value & (value - 1)) == 0;

        static int NextPowerOfTwo(int value)
        {
            int below = value - 1;
            for (int shift = 1; shift < 32; shift *= 2) below |= below >> shift;
            return below + 1;
        }

        static int ClosestPowerOfTwo(int value)
        {
            int above = NextPowerOfTwo(value), below = above >> 1;
            return value - below < above - value ? below : above;
        }

        static extern float PerlinNoise(float x, float y);
        static extern float PerlinNoise1D(float x);
        static extern float GammaToLinearSpace(float value);
        static extern float LinearToGammaSpace(float value);
        static extern float SmoothDamp(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = Infinity, float deltaTime = 0);
        static extern float SmoothDampAngle(float current, float target, ref float currentVelocity, float smoothTime, float maxSpeed = Infinity, float deltaTime = 0);
    }
}
