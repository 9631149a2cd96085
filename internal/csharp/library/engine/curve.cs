using System;

namespace UnityEngine
{
    [Serializable, SerializedVersion(3)] struct Keyframe
    {
        public float time, value, inSlope, outSlope;
        public int tangentMode, weightedMode;
        public float inWeight, outWeight;

        public Keyframe(float time, float value, float inTangent = 0, float outTangent = 0)
        { this.time = time; this.value = value; inSlope = inTangent; outSlope = outTangent; }
        public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight)
            : this(time, value, inTangent, outTangent)
        { weightedMode = 3; this.inWeight = inWeight; this.outWeight = outWeight; }

        public float inTangent { get => inSlope; set { inSlope = value; } }
        public float outTangent { get => outSlope; set { outSlope = value; } }
    }

    [Serializable, SerializedVersion(2)] class AnimationCurve
    {
        public Keyframe[] m_Curve = new Keyframe[0];
        public int m_PreInfinity = 2, m_PostInfinity = 2, m_RotationOrder = 4;

        public AnimationCurve(params Keyframe[] keys) { this.keys = keys; }
        public static AnimationCurve Constant(float timeStart, float timeEnd, float value) => EaseInOut(timeStart, value, timeEnd, value);

        public static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd) =>
            Between(new Keyframe(timeStart, valueStart), new Keyframe(timeEnd, valueEnd));

        public static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd)
        {
            float slope = timeStart == timeEnd ? 0 : (valueEnd - valueStart) / (timeEnd - timeStart);
            return Between(new Keyframe(timeStart, valueStart, 0, slope), new Keyframe(timeEnd, valueEnd, slope, 0));
        }

        static AnimationCurve Between(Keyframe first, Keyframe last) =>
            first.time == last.time ? new AnimationCurve(first) : new AnimationCurve(first, last);

        public int length => m_Curve.Length;
        public Keyframe this[int index] => m_Curve[index];

        public Keyframe[] keys
        {
            get => (Keyframe[])m_Curve.Clone();
            set
            {
                m_Curve = new Keyframe[0];
                if (value != null) foreach (Keyframe key in value) InsertInOrder(key);
            }
        }

        public WrapMode preWrapMode { get => AsWrapMode(m_PreInfinity); set { m_PreInfinity = AsStored(value); } }
        public WrapMode postWrapMode { get => AsWrapMode(m_PostInfinity); set { m_PostInfinity = AsStored(value); } }
        static WrapMode AsWrapMode(int stored) => stored == 0 ? WrapMode.PingPong : stored == 1 ? WrapMode.Loop : WrapMode.ClampForever;
        static int AsStored(WrapMode mode) => mode == WrapMode.PingPong ? 0 : mode == WrapMode.Loop ? 1 : 2;

        public float Evaluate(float time) => Sample(m_Curve, m_PreInfinity, m_PostInfinity, time);
        static extern float Sample(Keyframe[] keys, int before, int after, float time);

        public int AddKey(Keyframe key)
        {
            foreach (Keyframe other in m_Curve) if (other.time == key.time) return -1;
            return InsertInOrder(key);
        }

        // These smooth tangents by a rule that Unity does not document.
        public int AddKey(float time, float value) { m_Curve = Reshaped(); return m_Curve.Length; }
        public int MoveKey(int index, Keyframe key) => AddKey(key.time, key.value);
        public void RemoveKey(int index) { m_Curve = Reshaped(); }
        public void SmoothTangents(int index, float weight) { m_Curve = Reshaped(); }
        static extern Keyframe[] Reshaped();

        int InsertInOrder(Keyframe key)
        {
            var grown = new Keyframe[m_Curve.Length + 1];
            int at = 0;
            for (; at < m_Curve.Length && m_Curve[at].time <= key.time; at++) grown[at] = m_Curve[at];
            for (int i = at; i < m_Curve.Length; i++) grown[i + 1] = m_Curve[i];
            grown[at] = key;
            m_Curve = grown;
            return at;
        }
    }

    partial class ParticleSystem
    {
        [Serializable] public struct MinMaxCurve
        {
            public int m_Mode;
            public float m_CurveMultiplier;
            public AnimationCurve m_CurveMin, m_CurveMax;
            public float m_ConstantMin, m_ConstantMax;

            public MinMaxCurve(float constant) { m_ConstantMax = constant; }
            public MinMaxCurve(float multiplier, AnimationCurve curve) { m_Mode = 1; m_CurveMultiplier = multiplier; m_CurveMax = curve; }
            public MinMaxCurve(float multiplier, AnimationCurve min, AnimationCurve max)
            { m_Mode = 2; m_CurveMultiplier = multiplier; m_CurveMin = min; m_CurveMax = max; }
            public MinMaxCurve(float min, float max) { m_Mode = 3; m_ConstantMin = min; m_ConstantMax = max; }
            public static implicit operator MinMaxCurve(float constant) => new MinMaxCurve(constant);

            public ParticleSystemCurveMode mode { get => (ParticleSystemCurveMode)m_Mode; set { m_Mode = (int)value; } }
            public float constant { get => m_ConstantMax; set { m_ConstantMax = value; } }
            public float constantMin { get => m_ConstantMin; set { m_ConstantMin = value; } }
            public float constantMax { get => m_ConstantMax; set { m_ConstantMax = value; } }
            public float curveMultiplier { get => m_CurveMultiplier; set { m_CurveMultiplier = value; } }
            public AnimationCurve curve { get => m_CurveMax; set { m_CurveMax = value; } }
            public AnimationCurve curveMin { get => m_CurveMin; set { m_CurveMin = value; } }
            public AnimationCurve curveMax { get => m_CurveMax; set { m_CurveMax = value; } }

            public float Evaluate(float time, float lerpFactor = 1f) => mode switch
            {
                ParticleSystemCurveMode.Constant => m_ConstantMax,
                ParticleSystemCurveMode.TwoConstants => Mathf.Lerp(m_ConstantMin, m_ConstantMax, lerpFactor),
                ParticleSystemCurveMode.TwoCurves => Mathf.Lerp(m_CurveMin.Evaluate(time), m_CurveMax.Evaluate(time), lerpFactor) * m_CurveMultiplier,
                _ => m_CurveMax.Evaluate(time) * m_CurveMultiplier,
            };
        }
    }
}
