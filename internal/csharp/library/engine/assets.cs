using System;

namespace UnityEngine
{
    class Resources
    {
        public static extern Object Load(string path, Type systemTypeInstance);
        public static extern Object[] LoadAll(string path, Type systemTypeInstance);
        public static Object Load(string path) => Load(path, typeof(Object));
        public static Object[] LoadAll(string path) => LoadAll(path, typeof(Object));
        public static T Load<T>(string path) => (T)(object)Load(path, typeof(T));

        public static T[] LoadAll<T>(string path)
        {
            Object[] found = LoadAll(path, typeof(T));
            var typed = new T[found.Length];
            for (int i = 0; i < found.Length; i++) typed[i] = (T)(object)found[i];
            return typed;
        }

        public static extern T[] FindObjectsOfTypeAll<T>();
        public static extern T GetBuiltinResource<T>(string path);
        [Inert] public static extern void UnloadAsset(Object assetToUnload);
        [Inert] public static extern AsyncOperation UnloadUnusedAssets();
    }

    class JsonUtility
    {
        public static extern object FromJson(string json, Type type);
        public static T FromJson<T>(string json) => (T)FromJson(json, typeof(T));
        public static extern void FromJsonOverwrite(string json, object objectToOverwrite);
        [Inert] public static extern string ToJson(object obj, bool prettyPrint = false);
    }

    class TextAsset : Object
    {
        public TextAsset(string text = "") { this.text = text; }
        public string text { get; }
        public extern byte[] bytes { get; }
        public override string ToString() => text;
    }

    class AnimationClip : Motion
    {
        public float length { get; }
        public float frameRate { get; set; }
        public extern bool isLooping { get; }
        public extern WrapMode wrapMode { get; set; }
    }

    class AudioClip : Object
    {
        public extern float length { get; }
    }

    class Sprite : Object
    {
        public extern Bounds bounds { get; }
        public extern Rect rect { get; }
        public extern Vector2 pivot { get; }
        public extern float pixelsPerUnit { get; }
        public extern Texture2D texture { get; }
    }

    [Serializable, SerializedVersion(2)] struct LayerMask
    {
        public uint m_Bits;

        public int value { get => (int)m_Bits; set { m_Bits = (uint)value; } }
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new LayerMask { m_Bits = (uint)intVal };

        public static extern int NameToLayer(string layerName);
        public static extern string LayerToName(int layer);

        public static int GetMask(params string[] layerNames)
        {
            int mask = 0;
            foreach (string name in layerNames) if (NameToLayer(name) >= 0) mask |= 1 << NameToLayer(name);
            return mask;
        }
    }
}
