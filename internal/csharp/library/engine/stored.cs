// Further types that Unity stores inside a script. Their public fields are the keys that it writes.

using System;
using UnityEngine.Serialization;

namespace UnityEngine
{
    [Serializable] struct Pose
    {
        public Vector3 position;
        public Quaternion rotation;
        public Pose(Vector3 position, Quaternion rotation) { this.position = position; this.rotation = rotation; }
        public static Pose identity => new Pose(Vector3.zero, Quaternion.identity);
        public Vector3 forward => rotation * Vector3.forward;
        public Vector3 right => rotation * Vector3.right;
        public Vector3 up => rotation * Vector3.up;
    }

    // The engine's own objects write each key with m_, so that form is read too.
    [Serializable] struct ContactFilter2D
    {
        [FormerlySerializedAs("m_UseTriggers")] public bool useTriggers;
        [FormerlySerializedAs("m_UseLayerMask")] public bool useLayerMask;
        [FormerlySerializedAs("m_UseDepth")] public bool useDepth;
        [FormerlySerializedAs("m_UseOutsideDepth")] public bool useOutsideDepth;
        [FormerlySerializedAs("m_UseNormalAngle")] public bool useNormalAngle;
        [FormerlySerializedAs("m_UseOutsideNormalAngle")] public bool useOutsideNormalAngle;
        [FormerlySerializedAs("m_LayerMask")] public LayerMask layerMask;
        [FormerlySerializedAs("m_MinDepth")] public float minDepth;
        [FormerlySerializedAs("m_MaxDepth")] public float maxDepth;
        [FormerlySerializedAs("m_MinNormalAngle")] public float minNormalAngle;
        [FormerlySerializedAs("m_MaxNormalAngle")] public float maxNormalAngle;
    }

    partial class ParticleSystem
    {
        [Serializable] public struct MinMaxGradient
        {
            public int m_Mode;
            public Gradient m_GradientMin, m_GradientMax;
            public Color m_ColorMin, m_ColorMax;

            public MinMaxGradient(Color color) { m_ColorMin = Color.black; m_ColorMax = color; }
            public MinMaxGradient(Gradient gradient) : this(Color.black) { m_Mode = 1; m_GradientMax = gradient; }
            public MinMaxGradient(Color min, Color max) { m_Mode = 2; m_ColorMin = min; m_ColorMax = max; }
            public MinMaxGradient(Gradient min, Gradient max) : this(max) { m_Mode = 3; m_GradientMin = min; }
            public static implicit operator MinMaxGradient(Color color) => new MinMaxGradient(color);
            public static implicit operator MinMaxGradient(Gradient gradient) => new MinMaxGradient(gradient);

            public ParticleSystemGradientMode mode { get => (ParticleSystemGradientMode)m_Mode; set { m_Mode = (int)value; } }
            public Color color { get => m_ColorMax; set { m_ColorMax = value; } }
            public Color colorMin { get => m_ColorMin; set { m_ColorMin = value; } }
            public Color colorMax { get => m_ColorMax; set { m_ColorMax = value; } }
        }
    }
}

namespace UnityEngine.AddressableAssets
{
    [Serializable] class AssetReference
    {
        [FormerlySerializedAs("m_assetGUID")] public string m_AssetGUID = "";
#if SOME_VERSIONS // so that each counts only where a file has it
        [FormerlySerializedAs("m_cachedAsset")] public Object m_CachedAsset;
        public string m_SubObjectName, m_SubObjectType, m_SubObjectGUID;
        public bool m_EditorAssetChanged;
#endif
        public AssetReference() { }
        public AssetReference(string guid) { m_AssetGUID = guid; }
        public string AssetGUID => m_AssetGUID;
    }

    [Serializable] class AssetReferenceT<T> : AssetReference { public AssetReferenceT(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceGameObject : AssetReferenceT<GameObject> { public AssetReferenceGameObject(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceSprite : AssetReferenceT<Sprite> { public AssetReferenceSprite(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceAtlasedSprite : AssetReferenceT<Sprite> { public AssetReferenceAtlasedSprite(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceTexture : AssetReferenceT<Texture> { public AssetReferenceTexture(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceTexture2D : AssetReferenceT<Texture2D> { public AssetReferenceTexture2D(string guid) : base(guid) { } }
    [Serializable] class AssetReferenceTexture3D : AssetReferenceT<Texture3D> { public AssetReferenceTexture3D(string guid) : base(guid) { } }
    [Serializable] class AssetLabelReference { public string m_LabelString; }
}
